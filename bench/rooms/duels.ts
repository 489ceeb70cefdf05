import { range } from '../../shared/src/core/lists';
import { median, printTable, rounded, type Results } from '../figures';
import type { Figures, Work } from './crowd';
import { rowOf, scramble, trial, type Contender, type Scenario } from './trial';

interface Ratio {
  readonly key: string;
  readonly title: string;
  readonly figure: keyof Figures;
  readonly target: number;
}

interface Duel {
  readonly title: string;
  readonly work: Work;
  readonly warmUpSeconds?: number;
  readonly ratios: readonly Ratio[];
}

const DUELS = {
  scramble: {
    title: '50 rooms of 8 in Scramble',
    work: scramble(50),
    ratios: [
      { key: 'cpuRatio', title: 'Scramble: CPU a move', figure: 'cpuMicros', target: 1.35 },
      { key: 'rssRatio', title: 'Scramble: memory', figure: 'rssMb', target: 0.95 },
      { key: 'p99Ratio', title: 'Scramble: p99 until the room sees a move', figure: 'p99Ms', target: 1.1 },
    ],
  },
  class: {
    title: 'One class of 200 in Classic, with its teacher watching',
    work: { game: 'class', rooms: 1, players: 200, movers: 200, movesPerSecond: 5 },
    ratios: [{ key: 'bigRoomCpuRatio', title: 'Class: CPU a move', figure: 'cpuMicros', target: 1.25 }],
  },
  quiet: {
    title: 'Ten quiet rooms of 8, each with one move a second',
    work: { ...scramble(10), movers: 1, movesPerSecond: 1 },
    warmUpSeconds: 1,
    ratios: [
      { key: 'quietLatencyRatio', title: 'Quiet room: median latency', figure: 'medianMs', target: 0.25 },
    ],
  },
} satisfies Record<string, Duel>;

/** Gridhall and the peer in turn. A ratio is the median of each run's own, since neighbours in time share their noise. */
export function duel(name: keyof typeof DUELS): Scenario {
  const { title, work, warmUpSeconds, ratios }: Duel = DUELS[name];
  return async (options) => {
    const runs: Partial<Record<Contender, Figures>>[] = [];
    const rows = [];
    for (const run of range(options.runs)) {
      const order: Contender[] = options.peer ? ['Gridhall', 'Colyseus'] : ['Gridhall'];
      const pair: (typeof runs)[number] = {};
      for (const contender of run % 2 === 0 ? order : order.toReversed()) {
        const figures = (pair[contender] = await trial(contender, name, work, options, warmUpSeconds));
        rows.push({ Run: run + 1, Server: contender, ...rowOf(figures) });
      }
      runs.push(pair);
    }
    printTable(title, rows);
    if (!options.peer) return {};
    const ratioOf = ({ figure }: Ratio): number =>
      median(runs.map(({ Gridhall, Colyseus }) => (Gridhall?.[figure] ?? NaN) / (Colyseus?.[figure] ?? NaN)));
    return Object.fromEntries(ratios.map((ratio) => [ratio.key, rounded(ratioOf(ratio))]));
  };
}

export function printRatios(results: Results): void {
  const rows = Object.values<Duel>(DUELS)
    .flatMap(({ ratios }) => ratios)
    .flatMap(({ key, title, target }) => {
      const ratio = results[key];
      if (ratio === undefined) return [];
      return {
        Figure: title,
        Key: key,
        Ratio: ratio,
        'At most': target,
        Met: ratio <= target ? 'yes' : 'NO',
      };
    });
  if (rows.length > 0) printTable('Gridhall ÷ Colyseus', rows);
}
