import { setTimeout as sleep } from 'node:timers/promises';
import { createRoom, isShowing, joinRoom, until, type Session, type Ticket } from '../../client/src/headless';
import type { ActivityName, Catalog } from '../../shared/src/activities/catalog';
import { MAX_SECONDS, type RaceSettings } from '../../shared/src/activities/race/settings';
import { itemAt } from '../../shared/src/core/lists';
import type { Lesson } from '../../shared/src/room/class/lessons/lesson';
import type { View } from '../../shared/src/room/view';
import { MAX_MOVES } from '../../shared/src/traps/limits';
import { BOARD, type OpenRace, type Player, type Step, type Witness } from './race';

/** A class gets a board with so many moves only by designing it, so the race is a swap with itself. */
const LESSON: Lesson = {
  title: 'Benchmark',
  language: 'en',
  words: [],
  groupSize: 'all',
  rounds: [
    { activity: 'design' },
    { activity: 'race', source: 'swap', mode: 'classic', difficulty: 'medium', minutes: null },
  ],
};

export const AS_A_BROWSER = { compact: true, fewMembers: true };

export interface Gathering {
  readonly ticket: Ticket;
  readonly host: Session;
  /** In the order that they joined. */
  readonly guests: readonly Session[];
}

export async function gather<Name extends ActivityName>(
  url: string,
  activity: Name,
  setup: Catalog[Name]['setup'],
  guestCount: number,
): Promise<Gathering> {
  const made = await createRoom(url, activity, setup);
  if (!made.ok) throw new Error(`No room was made: ${JSON.stringify(made.refusal)}`);
  const ticket = made.value;
  const host = await seated(joinRoom(ticket, AS_A_BROWSER));
  const joining = Array.from({ length: guestCount }, () =>
    seated(joinRoom({ url, code: ticket.code }, AS_A_BROWSER)),
  );
  const guests = (await Promise.all(joining)).sort((one, other) => memberOf(one) - memberOf(other));
  return { ticket, host, guests };
}

export async function seated(session: Session): Promise<Session> {
  await until(session, ({ view }) => view);
  return session;
}

export function disperse({ host, guests }: Gathering): void {
  for (const session of [host, ...guests]) session.close();
}

/** Waits until the server has answered all that a session has sent. */
export function saved(session: Session): Promise<void> {
  return until(session, ({ status }) => status === 'saved');
}

export async function openClass(url: string, pupils: number): Promise<Gathering> {
  const gathering = await gather(url, 'class', { lesson: LESSON }, pupils);
  const designer = itemAt(gathering.guests, 0);
  gathering.host.teach({ type: 'next', runs: 0 });
  await until(designer, ({ view }) => view?.table.activity === 'design');
  designer.play({ type: 'load', board: BOARD, moves: MAX_MOVES });
  await saved(designer);
  return gathering;
}

/** Starts the class's race, or starts it again, and waits out the countdown. */
export async function raceClass({ host, guests }: Gathering): Promise<void> {
  const classroom = host.view?.seat.classroom;
  if (classroom?.kind !== 'host') throw new Error('The host has no dashboard.');
  const before = itemAt(guests, 0).view?.table.round;
  host.teach({ type: 'next', runs: classroom.runs.length, position: 1 });
  await Promise.all(guests.map((pupil) => until(pupil, ({ view }) => view?.table.round !== before)));
  await countdown(guests);
}

export const openGridhallRace: OpenRace = async (url, game, count, witnessFor) => {
  const gathering = await (game === 'class' ? beginClass(url, count) : beginScramble(url, count));
  const { host, guests } = gathering;
  const racers = game === 'class' ? guests : [host, ...guests];
  const numbers = new Map(racers.map((session, index) => [memberOf(session), index]));
  const watch = (session: Session, witness: Witness): void => {
    const saw = (member: number, moves: number): void => witness.saw(numbers.get(member) ?? -1, moves);
    session.on({
      change: () => session.confirmed && readMoves(session.confirmed, saw),
      refused: (_, command) => command.type === 'play' && witness.refused(command.command as Step),
    });
  };
  if (game === 'class') watch(host, witnessFor(null));
  racers.forEach((session, index) => watch(session, witnessFor(index)));
  return {
    players: racers.map(playerIn),
    audience: game === 'class' ? 2 : count,
    leave: () => disperse(gathering),
  };
};

export function playerIn(session: Session): Player {
  return {
    at: () => raceIn(session.view)?.seat.view.own?.at ?? 0,
    step: (step) => session.play(step),
  };
}

export function raceIn(view: View | null): View<'race'> | null {
  return view && isShowing(view, 'race') ? view : null;
}

async function beginClass(url: string, pupils: number): Promise<Gathering> {
  const gathering = await openClass(url, pupils);
  await raceClass(gathering);
  return gathering;
}

async function beginScramble(url: string, players: number): Promise<Gathering> {
  const settings = { mode: 'scramble', timeLimit: MAX_SECONDS } satisfies Partial<RaceSettings>;
  const gathering = await gather(url, 'race', { board: BOARD, settings }, players - 1);
  gathering.host.play({ type: 'begin' });
  await countdown([gathering.host, ...gathering.guests]);
  return gathering;
}

async function countdown(racers: readonly Session[]): Promise<void> {
  await Promise.all(racers.map((racer) => until(racer, ({ view }) => raceIn(view)?.seat.view.own)));
  const first = itemAt(racers, 0);
  await sleep(Math.max(0, (raceIn(first.view)?.table.view.course?.startsAt ?? 0) - first.now()));
}

function readMoves(view: View, saw: (member: number, moves: number) => void): void {
  const { classroom } = view.seat;
  if (classroom?.kind === 'host') {
    for (const { summary } of classroom.tables)
      for (const { member, walk } of summary.players) saw(member, walk?.route.length ?? 0);
    return;
  }
  const race = raceIn(view);
  const own = race?.seat.view.own;
  if (classroom && own) saw(own.member, own.moves);
  else for (const { member, moves } of race?.table.view.racers ?? []) saw(member, moves);
}

function memberOf({ view }: Session): number {
  if (!view) throw new Error('The session has no seat yet.');
  return view.seat.member;
}
