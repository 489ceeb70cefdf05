import { predictRace } from '@gridhall/shared/activities/race/predict';
import { knownBoard } from '@gridhall/shared/activities/race/walking/predict-step';
import { judgeStep, type Landing } from '@gridhall/shared/activities/race/walking/step';
import type { RaceCue } from '@gridhall/shared/activities/race/types';
import type { OwnView, RaceSeatView, RaceTableView } from '@gridhall/shared/activities/race/view-types';
import type { Board, Move } from '@gridhall/shared/traps/board';
import { raceText as t } from '../../i18n/generated/race';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { placeOf, type Place } from '../../traps/places';
import { messages } from '../../ui/messages.svelte';
import { nearestGem, surroundingsOf } from '../../traps/bearings';
import { Bursts } from './bursts.svelte';
import { castOf, type Cast } from '../../room/cast';
import type { ModeScreen } from './modes/mode';
import { modeOf } from './modes/mode-of';
import type { Play } from './modes/play';
import { RoundTrip } from './track/round-trip';
import { playSound } from '../../ui/sounds';
import { StepQueue } from './track/step-queue';

const TRICK_NEWS_MS = 2500;

/** This member's part in a race: it makes their steps, and sets off the effects. */
export class Runner {
  readonly room: RoomState;
  readonly table: RaceTableView;
  readonly seat: RaceSeatView;
  /** Null for someone who is watching. */
  readonly own: OwnView | null;
  readonly mode: ModeScreen;
  readonly cast: Cast;
  readonly bursts = new Bursts();
  /** What the last step came to. */
  outcome = $state<Landing | 'blocked' | 'guarded'>(null);

  /** The latest trick that concerned this member, for a moment. */
  trick = $state.raw<RaceCue | null>(null);
  readonly place: Place;

  readonly #roundTrip = new RoundTrip();
  readonly #queue = new StepQueue((move) => this.#step(move));
  /** The round that the queued steps belong to. */
  #play: Play | null = null;
  /** One's own bursts that were shown at the key press, and that the server has yet to confirm. */
  #foreseen: RaceCue[] = [];

  constructor(room: RoomState) {
    this.room = room;
    const view = followActivity(room, 'race', predictRace);
    this.table = $derived(view().table.view);
    this.seat = $derived(view().seat.view);
    this.own = $derived(this.seat.own);
    this.mode = $derived(modeOf(this.table.settings));
    this.place = $derived(room.solo?.place ?? placeOf(view().table.round));
    const bots = $derived(this.table.settings.bots);
    this.cast = $derived(castOf(room, bots));
  }

  /** When, on the table's clock, a step made now would reach the server. That clock runs one journey behind. */
  arrival(now = this.room.session.now()): number {
    return now + this.#roundTrip.milliseconds;
  }

  onChange(): void {
    this.#roundTrip.notePending(this.room.session.pendingCount, performance.now());
  }

  press(move: Move, isRepeat: boolean, play: Play): void {
    this.#play = play;
    this.#queue.add(move, isRepeat);
  }

  onCue(cue: RaceCue): void {
    if (cue.type === 'drop') return;
    if (cue.type !== 'item' && cue.type !== 'trap') return this.#onTrick(cue);
    if (cue.member !== this.room.me.id) return this.bursts.add(cue, false);
    const index = this.#foreseen.findIndex(({ type, cell }) => type === cue.type && cell === cue.cell);
    if (index >= 0) return void this.#foreseen.splice(0, index + 1);
    // A hidden trap, or a gem that appeared underfoot.
    this.outcome = cue.type;
    this.bursts.add(cue, true);
    messages.announce(`${t.outcomes[cue.type]} ${t.score}: ${this.own?.score ?? 0}.`);
  }

  #onTrick(cue: RaceCue): void {
    const me = this.room.me.id;
    this.bursts.add(cue, cue.member === me);
    if (cue.member !== me && cue.by !== me) return;
    if (cue.by === me && cue.type === 'slip') playSound('caught');
    this.trick = cue;
    messages.announce(this.#play?.urgentNews()?.text ?? '');
    setTimeout(() => this.trick === cue && (this.trick = null), TRICK_NEWS_MS);
  }

  stop(): void {
    this.trick = null;
    this.#queue.clear();
    this.#foreseen = [];
    this.outcome = null;
  }

  /** Null unless this member can move just now. */
  boardInPlay(): Board | null {
    const { course, phase } = this.table;
    const { own } = this;
    if (phase !== 'racing' || !course || !own || own.isFinished) return null;
    return this.room.session.now() < course.startsAt ? null : knownBoard(course.board, own);
  }

  /** Gives the time until the next step may be made. */
  #step(move: Move): number {
    const { session } = this.room;
    const { own } = this;
    const board = this.boardInPlay();
    const play = this.#play;
    const pace = play?.pace() ?? null;
    if (!board || !own || !play || pace === null) return 0;

    const command = { type: 'step', from: own.at, move } as const;
    const { items } = play.itemsAt(session.now());
    const step = judgeStep(board, items, own.at, command);
    if (!step.ok || own.flags.includes(step.value.to)) {
      this.outcome = step.ok ? 'guarded' : 'blocked';
      messages.announce(step.ok ? t.guarded : t.blocked);
      return 0;
    }
    session.play(command);
    this.#roundTrip.noteSent(performance.now());

    const { outcome, to } = step.value;
    const points = outcome === 'item' ? play.gemPoints(session.now()) : step.value.points;
    this.outcome = outcome;
    if (outcome) {
      const cue = { type: outcome, member: own.member, cell: to, points };
      this.#foreseen.push(cue);
      this.bursts.add(cue, true);
    } else playSound('step');
    const news = outcome ? `${t.outcomes[outcome]} ${t.score}: ${own.score + points}. ` : '';
    const next = outcome === 'item' ? nearestGem(board, to, items) : '';
    messages.announce(`${news}${surroundingsOf(board, to)} ${next}`);
    return pace;
  }
}
