import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { percent, type Results } from '../figures';
import { openColyseusRace } from './colyseus-race';
import { Crowd, type Figures, type Work } from './crowd';
import { openGridhallRace } from './gridhall-race';
import { printHotspots } from './hotspots';
import { BENCH_DIST, startColyseus, startGridhall } from './server-process';

export interface Options {
  readonly runs: number;
  readonly seconds: number;
  readonly peer: boolean;
  readonly profile: boolean;
}

export type Scenario = (options: Options) => Promise<Results>;

export type Contender = 'Gridhall' | 'Colyseus';

/** Long enough for both servers' hot code to be compiled. */
export const WARM_UP_SECONDS = 10;

export function scramble(rooms: number): Work {
  return { game: 'scramble', rooms, players: 8, movers: 8, movesPerSecond: 5 };
}

/** Runs some work on a fresh server. `name` is for the profile's file. */
export async function trial(
  contender: Contender,
  name: string,
  work: Work,
  { seconds, profile }: Options,
  warmUpSeconds = WARM_UP_SECONDS,
): Promise<Figures> {
  const isOurs = contender === 'Gridhall';
  const isProbed = isOurs && profile;
  const server = await (isOurs ? startGridhall({ isProbed }) : startColyseus());
  const crowd = await Crowd.start(server, isOurs ? openGridhallRace : openColyseusRace, work);
  await sleep(warmUpSeconds * 1000);
  if (isProbed) await server.probe({ type: 'start-profile' });
  const window = await crowd.measure(seconds);
  const path = relative('.', join(BENCH_DIST, `${name}.cpuprofile`));
  const saving = isProbed && server.probe({ type: 'save-profile', path });
  await Promise.all([crowd.finish(), saving]);
  await server.stop();
  if (isProbed) printHotspots(path);
  return crowd.figures(window);
}

export function rowOf(figures: Figures): Record<string, string | number> {
  return {
    'Moves/s': Math.round(figures.movesPerSecond),
    Refused: figures.refused,
    'CPU µs a move': figures.cpuMicros,
    'RSS MB': figures.rssMb,
    'B down': Math.round(figures.bytesDown),
    'B up': Math.round(figures.bytesUp),
    'B to disk': Math.round(figures.bytesToDisk),
    'Median ms': figures.medianMs,
    'p99 ms': figures.p99Ms,
    'Server load': percent(figures.serverLoad),
    'Client load': percent(figures.clientLoad),
  };
}
