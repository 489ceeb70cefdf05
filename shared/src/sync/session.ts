import type { MemberId } from '../activities/activity';
import type { ActivityName, Catalog } from '../activities/catalog';
import type { Random } from '../core/random';
import { MAX_MESSAGE_BYTES, MAX_STREAMS } from '../protocol/messages';
import type { Denial, Frame, MemberPresence, Trouble, Welcome } from '../protocol/messages';
import { applyPatch } from '../protocol/patch';
import type { ClassCommand } from '../room/class/commands';
import type { AnyRefusal, RoomCommand } from '../room/commands';
import type { View } from '../room/view';
import type { Clock, Link, LinkListeners, Outbox, PendingCommand, Transport } from './ports';
import { predictView, type Predictors } from './predict';
import { ServerTime } from './server-time';

export interface SessionOptions {
  readonly seat: string;
  /** Refuse to take a new seat if this one is unknown. */
  readonly mustExist?: boolean;
  /** A host's seat, to join as a spectator. */
  readonly sponsor?: string;
  /** Other codes under which the device has seats. If one was this room's, the denial names it. */
  readonly formerCodes?: readonly string[];
  /** As a pupil, be told only of the members whom one works with. */
  readonly fewMembers?: boolean;
  /** Never used before by this seat. */
  readonly stream: string;
  readonly transport: Transport;
  readonly clock: Clock;
  readonly random: Pick<Random, 'fraction'>;
  readonly outbox?: Outbox;
  readonly predictors?: Predictors;
}

export type Status = 'connecting' | 'saved' | 'saving' | 'reconnecting' | 'closed';

export interface SessionEvents {
  /** The view or the status has changed. */
  change(): void;
  /** Someone's cursor, or a job's progress, has changed. */
  presence(): void;
  cue(cue: Catalog[ActivityName]['cue']): void;
  refused(refusal: AnyRefusal, command: RoomCommand): void;
  /** The server has met a bug in this room, and the round may be stuck. */
  bug(): void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 1200;
const TOO_FAST_RETRY_MS = 3000;
/** A server that has frozen or lost power leaves the socket open, so silence is the only sign. */
const ANSWER_PATIENCE_MS = 2500;
const WELCOME_PATIENCE_MS = 20_000;
const PRESENCE_INTERVAL_MS = 50;

/**
 * One member's line to a room. Its view is always the last confirmed one with the pending commands
 * replayed over it. It reconnects by itself, and resends whatever the server has not acknowledged.
 */
export class Session {
  /** Null until the first welcome. */
  view: View | null = null;
  /** The view without prediction. */
  confirmed: View | null = null;
  /** Why the server turned this seat away, if it has. */
  denial: Denial | null = null;
  /** Why the server last hung up, if it said, until the session is back. */
  trouble: Trouble | null = null;
  /** Names the pages that the server gives out. */
  build: string | null = null;
  /** How far the table's worker job has come, from 0 to 1. */
  progress = 0;

  readonly #options: SessionOptions;
  readonly #serverTime: ServerTime;
  readonly #listeners = new Set<Partial<SessionEvents>>();
  readonly #presence = new Map<MemberId, MemberPresence>();
  #pending: PendingCommand[];
  #lastNumber = 0;
  #link: Link | null = null;
  #isWelcomed = false;
  #isClosed = false;
  #failures = 0;
  /** Each one doubles the patience, so that a slow network isn't taken for a dead server for ever. */
  #silences = 0;
  #cancelTimer: (() => void) | null = null;
  #ownPresence: unknown = null;
  #isPresenceDue = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#serverTime = new ServerTime(options.clock);
    this.#pending = options.outbox?.load() ?? [];
    this.#connect();
  }

  get status(): Status {
    if (this.#isClosed) return 'closed';
    if (!this.#isWelcomed) return this.confirmed || this.#failures > 0 ? 'reconnecting' : 'connecting';
    return this.#pending.length > 0 ? 'saving' : 'saved';
  }

  get pendingCount(): number {
    return this.#pending.length;
  }

  /** The other members' cursors and drags in this round. */
  get presence(): MemberPresence[] {
    return [...this.#presence.values()].filter(
      ({ round, value }) => round === this.view?.table.round && value !== null,
    );
  }

  /** The time on the table's clock, which deadlines in the view are given in. */
  now(): number {
    return this.#serverTime.now() - (this.view?.table.clockOffset ?? 0);
  }

  /** Returns a way to stop listening. */
  on(listeners: Partial<SessionEvents>): () => void {
    this.#listeners.add(listeners);
    return () => this.#listeners.delete(listeners);
  }

  send(command: RoomCommand): void {
    if (this.#isClosed) return;
    const pending = { stream: this.#options.stream, number: this.#lastNumber + 1, command };
    if (isTooLarge(pending)) return this.#tell((to) => to.refused?.({ code: 'command-too-large' }, command));
    this.#lastNumber = pending.number;
    this.#pending.push(pending);
    this.#options.outbox?.add(pending);
    this.view &&= predictView(this.view, command, this.#options.predictors ?? {});
    if (this.#isWelcomed) this.#link?.send('command', pending);
    if (this.#isWelcomed && this.#pending.length === 1) this.#awaitAnswer();
    this.#tell((to) => to.change?.());
  }

  /** Sends a command to the round on screen. */
  play(command: Catalog[ActivityName]['command']): void {
    this.send({ type: 'play', round: this.#round(), command });
  }

  /** Starts a new round, or goes back to a shelved draft. */
  start<Name extends ActivityName>(activity: Name, setup: Catalog[Name]['setup']): void {
    this.send({ type: 'start', after: this.#round(), activity, setup });
  }

  /** Sends a command that only a class's host may give. */
  teach(command: ClassCommand): void {
    this.send({ type: 'teach', command });
  }

  /** Shows the table a cursor or a drag; null takes it away. Only the latest is sent. */
  share(presence: Catalog[ActivityName]['presence'] | null): void {
    this.#ownPresence = presence;
    if (this.#isPresenceDue) return;
    this.#isPresenceDue = true;
    this.#options.clock.after(PRESENCE_INTERVAL_MS, () => {
      this.#isPresenceDue = false;
      if (this.#isWelcomed) this.#link?.send('presence', { round: this.#round(), value: this.#ownPresence });
    });
  }

  /** Drops the connection and makes a new one now: for when the device wakes, or changes network. */
  reconnect(): void {
    if (this.#isClosed) return;
    this.#hangUp();
    this.#connect();
    this.#tell((to) => to.change?.());
  }

  close(): void {
    this.#isClosed = true;
    this.#hangUp();
    this.#tell((to) => to.change?.());
  }

  #round(): number {
    if (!this.view) throw new Error('The session has no view yet: wait for its first change.');
    return this.view.table.round;
  }

  #connect(): void {
    const {
      seat,
      mustExist = false,
      sponsor,
      formerCodes,
      fewMembers,
      stream,
      transport,
      clock,
    } = this.#options;
    const streams = [...new Set([stream, ...this.#pending.map((pending) => pending.stream)])].slice(
      0,
      MAX_STREAMS,
    );
    const heard = Object.fromEntries(streams.map((name) => [name, this.#lastAnswered(name)]));
    // A late message or close from a replaced link must not touch the one that replaced it.
    const whileCurrent =
      <Message>(handle: (message: Message) => void) =>
      (message: Message): void => {
        if (this.#link === link) handle(message);
      };
    const listeners: LinkListeners = {
      welcome: whileCurrent((welcome: Welcome) => this.#onWelcome(welcome)),
      frame: whileCurrent((frame: Frame) => this.#onFrame(frame)),
      presence: whileCurrent((presence: MemberPresence) => {
        this.#presence.set(presence.member, presence);
        this.#tell((to) => to.presence?.());
      }),
      progress: whileCurrent((progress: number) => {
        this.progress = progress;
        this.#tell((to) => to.presence?.());
      }),
      bug: whileCurrent<null>(() => this.#tell((to) => to.bug?.())),
      denied: whileCurrent((denial: Denial) => {
        this.denial = denial;
        this.close();
      }),
      trouble: whileCurrent((trouble: Trouble) => {
        this.trouble = trouble;
        this.#retryLater(trouble.code === 'too-fast' ? TOO_FAST_RETRY_MS : 0);
      }),
      closed: whileCurrent((cause?: 'silence') => {
        if (cause !== 'silence') return this.#retryLater();
        // That was wait enough, and the next try may find another node.
        this.#failures++;
        this.reconnect();
      }),
    };
    const hello = {
      seat,
      mustExist,
      ...(sponsor && { sponsor }),
      ...(formerCodes && { formerCodes }),
      ...(fewMembers && { fewMembers }),
      streams,
      heard,
    };
    const link: Link = transport(hello, listeners);
    this.#link = link;
    this.#cancelTimer = clock.after(WELCOME_PATIENCE_MS, () => this.#retryLater());
  }

  /** Only this page's own stream can have nothing pending. */
  #lastAnswered(stream: string): number {
    const first = this.#pending.find((pending) => pending.stream === stream);
    return first ? first.number - 1 : this.#lastNumber;
  }

  #hangUp(): void {
    const link = this.#link;
    this.#link = null;
    this.#isWelcomed = false;
    this.#cancelTimer?.();
    link?.close();
  }

  /** Restarts the wait for a frame, if one is owed. */
  #awaitAnswer(): void {
    this.#cancelTimer?.();
    if (this.#pending.length === 0) return;
    const patience = Math.min(ANSWER_PATIENCE_MS * 2 ** this.#silences, WELCOME_PATIENCE_MS);
    this.#cancelTimer = this.#options.clock.after(patience, () => {
      this.#silences++;
      this.reconnect();
    });
  }

  #retryLater(atLeast = 0): void {
    this.#hangUp();
    const wait = Math.max(atLeast, Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS));
    // Spread out, so that a whole class doesn't come back in the same instant.
    const spread = 0.5 + this.#options.random.fraction() / 2;
    this.#cancelTimer = this.#options.clock.after(wait * spread, () => this.#connect());
    this.#tell((to) => to.change?.());
  }

  #onWelcome(welcome: Welcome): void {
    this.#failures = 0;
    this.trouble = null;
    this.build = welcome.build;
    this.#presence.clear();
    for (const presence of welcome.presence) this.#presence.set(presence.member, presence);
    // Resent before anything is announced, so that a listener's new command can't overtake them.
    for (const pending of this.#pending)
      if (!isAnswered(pending, welcome)) this.#link?.send('command', pending);
    this.#isWelcomed = true;
    this.#confirm(welcome.view, welcome);
    if (this.#ownPresence !== null) this.share(this.#ownPresence as Catalog[ActivityName]['presence']);
    this.#tell((to) => to.presence?.());
  }

  #onFrame(frame: Frame): void {
    if (!this.confirmed) return;
    if (frame.acks) this.#silences = 0;
    this.#confirm(applyPatch(this.confirmed, frame.patch), frame);
    for (const cue of frame.cues ?? []) this.#tell((to) => to.cue?.(cue as Catalog[ActivityName]['cue']));
  }

  #confirm(confirmed: View, report: Welcome | Frame): void {
    this.#serverTime.observe(report.now);
    const answered = this.#pending.filter((pending) => isAnswered(pending, report));
    if (answered.length > 0) this.#pending = this.#pending.filter((pending) => !isAnswered(pending, report));
    this.#awaitAnswer();
    for (const pending of answered) this.#options.outbox?.remove(pending);

    this.confirmed = confirmed;
    this.view = this.#pending.reduce(
      (view, { command }) => predictView(view, command, this.#options.predictors ?? {}),
      confirmed,
    );
    this.#tell((to) => to.change?.());
    for (const { stream, number, refusal } of report.refused ?? []) {
      const pending = answered.find((one) => one.stream === stream && one.number === number);
      if (pending) this.#tell((to) => to.refused?.(refusal, pending.command));
    }
  }

  #tell(tell: (listener: Partial<SessionEvents>) => void): void {
    for (const listener of [...this.#listeners]) tell(listener);
  }
}

function isAnswered({ stream, number }: PendingCommand, { acks = [] }: Welcome | Frame): boolean {
  return acks.some((ack) => ack.stream === stream && ack.number >= number);
}

function isTooLarge(pending: PendingCommand): boolean {
  const json = JSON.stringify(pending);
  if (json.length < MAX_MESSAGE_BYTES / 4) return false;
  // UTF-8 takes at most three bytes for each code unit; the rest is room for Socket.IO's own framing.
  const bytes = json.length + 2 * json.replace(/[ -~]+/g, '').length;
  return bytes > MAX_MESSAGE_BYTES - 1024;
}
