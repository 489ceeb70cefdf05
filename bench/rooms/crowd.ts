import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../shared/src/core/lists';
import { pick, type Random } from '../../shared/src/core/random';
import { seededRandom } from '../../shared/src/core/seeded';
import { destination, MOVES } from '../../shared/src/traps/board';
import { median, percentile } from '../figures';
import { BOARD, type Game, type OpenRace, type Player, type Race, type Step } from './race';
import type { ServerProcess } from './server-process';
import { Tally, type Delivery } from './tally';
import { trafficSince, type Traffic } from './traffic';

const DELIVERY_PATIENCE_MS = 30_000;
/** How far a move strays from its beat, as a share of the beat, so that none keeps time with a server's tick. */
const JITTER = 0.25;
const RSS_SAMPLE_MS = 500;

export interface Work {
  readonly game: Game;
  readonly rooms: number;
  readonly players: number;
  /** How many of a room's players move. */
  readonly movers: number;
  readonly movesPerSecond: number;
}

/** A stretch of time, and what the two processes used in it. */
export interface Window {
  readonly from: number;
  readonly to: number;
  readonly serverCpuMs: number;
  readonly clientCpuMs: number;
  readonly rssMb: number;
  readonly traffic: Traffic;
  readonly bytesWritten: number;
}

export interface Figures {
  /** Accepted and delivered. */
  readonly movesPerSecond: number;
  readonly refused: number;
  readonly cpuMicros: number;
  readonly rssMb: number;
  /** For each move: from the server to all its clients, from the mover, and to the server's files. */
  readonly bytesDown: number;
  readonly bytesUp: number;
  readonly bytesToDisk: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  /** As shares of one core. */
  readonly serverLoad: number;
  readonly clientLoad: number;
}

export function randomStep(player: Player, random: Random): Step {
  const from = player.at();
  const open = MOVES.filter((move) => destination(BOARD, from, move) !== null);
  return { type: 'step', from, move: pick(open, random) };
}

/** Rooms of players who keep to their beat whatever the server does, so that a slow server is not spared. */
export class Crowd {
  private isMoving = true;
  private deliveries: Delivery[] = [];

  private constructor(
    private readonly server: ServerProcess,
    private readonly rooms: readonly { race: Race; tally: Tally }[],
  ) {}

  static async start(server: ServerProcess, open: OpenRace, work: Work): Promise<Crowd> {
    const opening = range(work.rooms).map(async () => {
      const tally = new Tally(work.players, () => performance.now());
      const race = await open(server.url, work.game, work.players, (player) => tally.witnessFor(player));
      return { race, tally };
    });
    const crowd = new Crowd(server, await Promise.all(opening));
    crowd.rooms.forEach(({ race, tally }, room) => {
      race.players.slice(0, work.movers).forEach((player, index) => {
        const random = seededRandom(`${room}:${index}`);
        crowd.repeat(1000 / work.movesPerSecond, random, () => {
          const step = randomStep(player, random);
          tally.sent(index, step);
          player.step(step);
        });
      });
    });
    return crowd;
  }

  async measure(seconds: number): Promise<Window> {
    const first = await this.server.usage();
    const [from, clientBefore] = [performance.now(), process.cpuUsage()];
    const trafficBefore = trafficSince();
    const rss: number[] = [];
    let last = first;
    while (performance.now() < from + seconds * 1000) {
      await sleep(RSS_SAMPLE_MS);
      last = await this.server.usage();
      rss.push(last.rssMb);
    }
    const { user, system } = process.cpuUsage(clientBefore);
    return {
      from,
      to: performance.now(),
      serverCpuMs: last.cpuMs - first.cpuMs,
      clientCpuMs: (user + system) / 1000,
      rssMb: median(rss),
      traffic: trafficSince(trafficBefore),
      bytesWritten: last.bytesWritten - first.bytesWritten,
    };
  }

  /** Stops moving, and fails unless every accepted move reaches everyone who should see it. */
  async finish(): Promise<void> {
    this.isMoving = false;
    const deadline = performance.now() + DELIVERY_PATIENCE_MS;
    for (const { race, tally } of this.rooms) {
      let delivered: Delivery[] | null;
      while (!(delivered = tally.deliveries(race.audience))) {
        if (performance.now() > deadline)
          throw new Error('A move was neither refused nor shown once to all.');
        await sleep(50);
      }
      this.deliveries = this.deliveries.concat(delivered);
    }
    for (const { race } of this.rooms) race.leave();
  }

  /** For the moves that were sent in a window. The crowd must have finished. */
  figures({ from, to, serverCpuMs, clientCpuMs, rssMb, traffic, bytesWritten }: Window): Figures {
    const isInside = (time: number): boolean => time >= from && time < to;
    const latencies = this.deliveries.filter(({ sentAt }) => isInside(sentAt)).map((one) => one.latencyMs);
    return {
      movesPerSecond: (1000 * latencies.length) / (to - from),
      refused: this.rooms.flatMap(({ tally }) => tally.refusedAt).filter(isInside).length,
      cpuMicros: (1000 * serverCpuMs) / latencies.length,
      rssMb,
      bytesDown: traffic.received / latencies.length,
      bytesUp: traffic.sent / latencies.length,
      bytesToDisk: Math.max(0, bytesWritten - traffic.received) / latencies.length,
      medianMs: median(latencies),
      p99Ms: percentile(latencies, 0.99),
      serverLoad: serverCpuMs / (to - from),
      clientLoad: clientCpuMs / (to - from),
    };
  }

  private repeat(beatMs: number, random: Random, act: () => void): void {
    const onBeat = (beat: number): void => {
      const due = beat + beatMs * JITTER * random.fraction();
      setTimeout(
        () => {
          if (!this.isMoving) return;
          act();
          onBeat(beat + beatMs);
        },
        Math.max(0, due - performance.now()),
      );
    };
    onBeat(performance.now() + beatMs * random.fraction());
  }
}
