import { PLAN_COMMAND } from '@gridhall/shared/activities/race/modes/defaults';
import { exampleRoute } from '@gridhall/shared/activities/race/modes/route-example';
import { expandRoute, readRoute, type RouteRefusal } from '@gridhall/shared/activities/race/modes/route-text';
import type { CourseView } from '@gridhall/shared/activities/race/view-types';
import { cellsOfRoute, type Board, type Move } from '@gridhall/shared/traps/board';
import { Unsent } from '../../../device/unsent.svelte';
import { raceText as t } from '../../../i18n/generated/race';
import { trapBoardText } from '../../../i18n/generated/frame';
import { messages } from '../../../ui/messages.svelte';
import { surroundingsOf } from '../../../traps/bearings';
import type { Runner } from '../runner.svelte';
import { playSound } from '../../../ui/sounds';

const ARROWS: Readonly<Record<string, string>> = { U: '↑', D: '↓', L: '←', R: '→' };

/** The route that this member is writing. The server keeps the last one that made sense, and the tab the rest. */
export class Planner {
  text: string;
  readonly problem: RouteRefusal | null;
  /** As much of it as can be drawn. */
  readonly route: string;
  /** The cell where that ends. */
  readonly end: number;
  /** One that works on this board, and what it comes to in arrows. */
  readonly example: string;

  readonly #runner: Runner;
  readonly #read: (text: string) => ReturnType<typeof readRoute>;
  readonly #board: Board;
  /** A round is told from the last by when it starts. */
  readonly #startsAt: number;
  readonly #typed: Unsent<{ startsAt: number; text: string } | null>;

  constructor(runner: Runner, { board, start, budget, startsAt }: CourseView) {
    this.#runner = runner;
    this.#board = board;
    this.#read = (text) => readRoute(text, board, start, budget ?? 0);
    this.#startsAt = startsAt;
    this.#typed = new Unsent(`${runner.room.view.room.code}:${runner.room.me.id}:plan`, null);
    const typed = this.#typed.value;
    const isUnfinished = typed?.startsAt === startsAt && runner.own?.isFinished === false;
    this.text = $state(isUnfinished ? typed.text : (runner.own?.plan ?? ''));
    const example = exampleRoute(board, start, budget ?? 0);
    this.example = example
      ? `${example.text} = ${[...example.route].map((move) => ARROWS[move]).join(' ')}`
      : '';
    const read = $derived(this.#read(this.text));
    this.problem = $derived(read.ok ? null : read.refusal);
    this.route = $derived.by(() => {
      // Half-way through typing a loop, the last whole route stays on the board.
      const drawn = [this.text, runner.own?.plan ?? '']
        .map((text) => expandRoute(text, budget ?? 0))
        .find(({ ok }) => ok);
      return drawn?.ok ? drawn.value.slice(0, cellsOfRoute(board, start, drawn.value).length - 1) : '';
    });
    this.end = $derived(cellsOfRoute(board, start, this.route).at(-1) ?? start);
  }

  write(text: string): void {
    this.text = text;
    this.#typed.value = { startsAt: this.#startsAt, text };
    this.#runner.outcome = null;
    this.send(false);
  }

  add(move: Move): void {
    if (!this.isOpen()) return;
    const text = (this.problem ? this.route : this.text) + move;
    const read = this.#read(text);
    if (!read.ok) {
      const isBlocked = read.refusal.code === 'route-blocked';
      this.#runner.outcome = isBlocked ? 'blocked' : null;
      return messages.announce(isBlocked ? t.blocked : t.movesLeft({ moves: 0 }));
    }
    this.write(text);
    playSound('step');
    this.#announceEnd();
  }

  /** A last step that is part of a loop can only be taken back by spelling the loop out. */
  takeBack(): void {
    if (!this.isOpen()) return;
    const shorter = this.#read(this.text.slice(0, -1));
    const wanted = this.route.slice(0, -1);
    this.write(shorter.ok && shorter.value === wanted ? this.text.slice(0, -1) : wanted);
    this.#announceEnd();
  }

  /** In a mode with hidden traps, they go with it. */
  send(ready: boolean, traps = this.#runner.own?.traps): void {
    if (!this.problem)
      this.#runner.room.session.play({ type: PLAN_COMMAND, text: this.text, ready, ...(traps && { traps }) });
  }

  #announceEnd(): void {
    const tile = this.#board.tiles[this.end];
    const underfoot = tile === 'item' || tile === 'trap' ? `${trapBoardText.tiles[tile]}, ` : '';
    messages.announce(underfoot + surroundingsOf(this.#board, this.end));
  }

  isOpen(): boolean {
    const { own, room } = this.#runner;
    return own?.isFinished === false && room.session.now() >= this.#startsAt;
  }
}
