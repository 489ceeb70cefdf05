// How Gridhall's costs grow: with players, with rooms, and with the length of a room's log.
import { setTimeout as sleep } from 'node:timers/promises';
import { joinRoom, type Session } from '../../client/src/headless';
import { range } from '../../shared/src/core/lists';
import { seededRandom } from '../../shared/src/core/seeded';
import { MAX_MOVES } from '../../shared/src/traps/limits';
import { median, printTable, rounded } from '../figures';
import { Crowd, randomStep } from './crowd';
import {
  disperse,
  gather,
  openClass,
  openGridhallRace,
  playerIn,
  raceClass,
  raceIn,
  saved,
  seated,
} from './gridhall-race';
import { newDataFolder, startGridhall } from './server-process';
import { rowOf, scramble, trial, WARM_UP_SECONDS, type Scenario } from './trial';

const MOST_P99_MS = 100;
const CAPACITY_TRIALS = 4;
/** The windows of these scenarios are shorter than a duel's, since they need more of them. */
const MOST_SECONDS = 4;

/** Doubles the rooms until the latency is too great, then halves the gap. */
export const capacity: Scenario = async (options) => {
  const brief = { ...options, seconds: Math.min(options.seconds, MOST_SECONDS) };
  let [held, failed] = [0, Infinity];
  const rows = [];
  while (rows.length < CAPACITY_TRIALS || failed === Infinity) {
    const rooms = failed === Infinity ? Math.max(80, 2 * held) : Math.round((held + failed) / 2);
    const work = scramble(rooms);
    const figures = await trial('Gridhall', `capacity-${rooms}`, work, brief);
    // Clients that can't keep to their beat would flatter the server.
    const keptPace = figures.movesPerSecond >= 0.97 * rooms * work.movers * work.movesPerSecond;
    const isHeld = keptPace && figures.p99Ms < MOST_P99_MS;
    if (isHeld) held = rooms;
    else failed = rooms;
    rows.push({ Players: rooms * work.players, Held: isHeld ? 'yes' : 'no', ...rowOf(figures) });
  }
  printTable(`The most players in Scramble with p99 under ${MOST_P99_MS} ms`, rows);
  return { mostPlayers: held * scramble(held).players };
};

export const scaling: Scenario = async (options) => {
  const seconds = Math.min(options.seconds, MOST_SECONDS);
  const few = await trial('Gridhall', 'five-rooms', scramble(5), options);

  const work = scramble(50);
  const server = await startGridhall();
  const crowd = await Crowd.start(server, openGridhallRace, work);
  const earlyMiddle = WARM_UP_SECONDS + seconds / 2;
  await sleep(WARM_UP_SECONDS * 1000);
  const earlyWindow = await crowd.measure(seconds);
  await sleep((9 * earlyMiddle - seconds) * 1000);
  const lateWindow = await crowd.measure(seconds);
  await crowd.finish();
  await server.stop();

  const [early, late] = [crowd.figures(earlyWindow), crowd.figures(lateWindow)];
  const movesBy = (second: number): number => second * work.movers * work.movesPerSecond;
  printTable('The cost of a move, by the number of rooms and the length of their logs', [
    { Rooms: 5, 'Moves in a log': movesBy(WARM_UP_SECONDS + options.seconds / 2), ...rowOf(few) },
    { Rooms: 50, 'Moves in a log': movesBy(earlyMiddle), ...rowOf(early) },
    { Rooms: 50, 'Moves in a log': movesBy(10 * earlyMiddle), ...rowOf(late) },
  ]);
  return {
    cpuMicrosAt5Rooms: rounded(few.cpuMicros),
    cpuMicrosAt50Rooms: rounded(early.cpuMicros),
    longLogRatio: rounded(late.cpuMicros / early.cpuMicros),
  };
};

const LONG_LOG = { pupils: 250, races: 2 };
/** Within what the server allows one seat. */
const BURST = { moves: 10, everyMs: 200 };

/** Plays 100,000 moves in one class, then times its teacher's return to a server that has just started. */
export const loading: Scenario = async ({ runs }) => {
  const data = newDataFolder();
  const writer = await startGridhall({ data });
  const empty = await gather(writer.url, 'race', {}, 0);
  const full = await openClass(writer.url, LONG_LOG.pupils);
  let moves = 0;
  for (let race = 0; race < LONG_LOG.races; race++) {
    await raceClass(full);
    for (const made of await Promise.all(full.guests.map(hurry))) moves += made;
  }
  for (const gathering of [empty, full]) disperse(gathering);
  await writer.stop();

  const rooms = [
    { ticket: empty.ticket, Members: 1, Moves: 0, times: [] as number[] },
    { ticket: full.ticket, Members: LONG_LOG.pupils + 1, Moves: moves, times: [] as number[] },
  ];
  for (const { ticket, times } of range(runs).flatMap(() => rooms)) {
    const server = await startGridhall({ data });
    const from = performance.now();
    const host = await seated(joinRoom({ ...ticket, url: server.url }));
    times.push(performance.now() - from);
    host.close();
    await server.stop();
  }
  const rows = rooms.map(({ Members, Moves, times }) => ({ Members, Moves, 'Median ms': median(times) }));
  printTable('From connecting to the first view, on a server that has just started', rows);
  return { loadMs: rounded(rows[1]?.['Median ms'] ?? NaN) };
};

/** Uses up a pupil's moves, and says how many the server accepted. */
async function hurry(pupil: Session, index: number): Promise<number> {
  const [player, random] = [playerIn(pupil), seededRandom(`${index}`)];
  for (let sent = 0; sent < MAX_MOVES; sent += BURST.moves) {
    for (let move = 0; move < BURST.moves; move++) player.step(randomStep(player, random));
    await Promise.all([saved(pupil), sleep(BURST.everyMs)]);
  }
  return raceIn(pupil.confirmed)?.seat.view.own?.moves ?? 0;
}
