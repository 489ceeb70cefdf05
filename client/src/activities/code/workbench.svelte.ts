import type { Attempt, CodeSeatView, CodeTableView, Judged } from '@gridhall/shared/activities/code/types';
import { readCases } from '@gridhall/shared/tasks/cases';
import { firstFailure, printedFor, type Verdict } from '@gridhall/shared/tasks/judge';
import type { Case, Task } from '@gridhall/shared/tasks/task';
import { TASKS } from '@gridhall/shared/tasks/tasks';
import type { TaskId } from '@gridhall/shared/tasks/tracks';
import { untrack } from 'svelte';
import { codeText } from '../../i18n/generated/code';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { messages } from '../../ui/messages.svelte';
import { Drafts } from './drafts.svelte';
import type { CaseRun } from './python/orders';

/** What only this page knows of a run. The server keeps none of it. */
export interface OwnRun {
  /** For each case. */
  readonly printed: readonly string[];
  readonly python?: { readonly source: string; readonly runs: readonly CaseRun[] };
}

export interface RunOutcome extends Partial<OwnRun> {
  readonly kind: 'example' | 'check' | 'entry' | 'unsent';
  readonly cases: readonly Case[];
  readonly verdict: Verdict;
}

export type OpenAttempt = Attempt & { readonly input: string };

/** The task in hand, its attempts, and the outcome on show. */
export class Workbench {
  readonly room: RoomState;
  readonly drafts: Drafts;
  readonly table: CodeTableView;
  readonly seat: CodeSeatView;
  readonly task: Task;
  id: TaskId;
  /** In a contest: whether the next attempt is the one entry. */
  wantsEntry = $state(false);
  outcome = $state.raw<RunOutcome | null>(null);
  /** The case on show. */
  index = $state(0);
  /** For the editor to light. */
  litLine = $state.raw<{ readonly line: number; readonly isFault: boolean; readonly source: string } | null>(
    null,
  );

  #own: (OwnRun & { readonly attempt: number }) | null = null;

  constructor(room: RoomState) {
    const view = followActivity(room, 'code');
    this.room = room;
    this.drafts = new Drafts(room);
    this.table = $derived(view().table.view);
    this.seat = $derived(view().seat.view);
    this.id = $state(this.seat.task);
    this.task = $derived(TASKS[this.id]);

    let seen = this.seat.last?.number;
    const lastNumber = $derived(this.seat.last?.number);
    this.#showLast();
    $effect(() => {
      if (lastNumber === seen) return;
      seen = lastNumber;
      untrack(() => {
        // A verdict on what was handed in from a terminal brings its task with it.
        if (this.seat.last && this.#own?.attempt !== lastNumber) this.id = this.seat.last.task;
        this.#showLast();
      });
    });
  }

  get isEntry(): boolean {
    return this.wantsEntry && this.seat.entry === null;
  }

  get canCheck(): boolean {
    return !this.table.isOver && this.room.me.role !== 'spectator';
  }

  /** The cases that have been dealt for this task, and not yet judged. */
  get attempt(): OpenAttempt | null {
    const attempt = this.seat.open.find(({ task, isEntry }) => task === this.id && isEntry === this.isEntry);
    return attempt?.input ? (attempt as OpenAttempt) : null;
  }

  turnTo(id: TaskId): void {
    this.id = id;
    this.#showLast();
    if (this.canCheck) this.room.session.play({ type: 'turn-to', task: id });
  }

  show(outcome: RunOutcome | null): void {
    this.outcome = outcome;
    const faulty = outcome?.python?.runs.findIndex(({ fault }) => fault) ?? -1;
    this.index = faulty >= 0 ? faulty : outcome ? firstFailure(outcome.verdict) : 0;
  }

  /** Null if the server refuses, or the student gives up waiting. */
  deal(signal: AbortSignal): Promise<OpenAttempt | null> {
    const { session } = this.room;
    const { id: task, isEntry } = this;
    session.play({ type: 'deal', task, isEntry });
    return new Promise((resolve) => {
      let isAsked = false;
      const finish = (attempt: OpenAttempt | null): void => {
        stop();
        resolve(attempt);
      };
      const stop = session.on({
        change: () => {
          if (session.pendingCount > 0) return;
          const attempt = this.seat.open.find((one) => one.task === task && one.isEntry === isEntry);
          // A refusal has its own words. Cases that were promised and never came have none.
          if (isAsked && !attempt && this.canCheck) messages.warn(codeText.notDealt);
          isAsked = true;
          if (attempt?.input !== null) finish((attempt as OpenAttempt | undefined) ?? null);
        },
      });
      signal.addEventListener('abort', () => finish(null));
    });
  }

  handIn({ number, task, input }: OpenAttempt, output: string, python?: OwnRun['python']): void {
    const printed = printedFor(TASKS[task], readCases(input, TASKS[task].args.length), output);
    this.#own = { attempt: number, printed, ...(python && { python }) };
    this.drafts.save();
    this.room.session.play({ type: 'hand-in', attempt: number, output });
  }

  #showLast(): void {
    const { last, open } = this.seat;
    // A check that was cut short, as by a pause, must not leave the verdict on older code in its place.
    const isLatest =
      last?.task === this.id && !open.some((one) => one.task === this.id && one.number > last.number);
    this.show(isLatest ? this.#outcomeOf(last) : null);
  }

  #outcomeOf({ number, isEntry, input, verdict }: Judged): RunOutcome {
    const own = this.#own?.attempt === number ? this.#own : {};
    return {
      ...own,
      kind: isEntry ? 'entry' : 'check',
      cases: readCases(input, this.task.args.length),
      verdict,
    };
  }
}
