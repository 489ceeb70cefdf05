import { allMarks, wordsMarked, type Summary } from '@gridhall/shared/activities/summary';
import type { WatchedTable } from '@gridhall/shared/room/class/views/view';

/** A table; or, where each has a copy of their own, one pupil at it. */
export interface Station extends Omit<WatchedTable, 'summary'>, Summary {
  readonly key: string;
  /** Counted from 1 among the round's tables. */
  readonly number: number;
}

export interface WordTally {
  readonly label: string;
  readonly found: number;
  readonly of: number;
}

const STUCK_AFTER_MS = 75_000;

/** A station where nothing has happened stays the same object as `before`, and so isn't drawn again. */
export function stationsOf(tables: readonly WatchedTable[], before: readonly Station[] = []): Station[] {
  const known = new Map(before.map((station) => [station.key, station]));
  return tables.flatMap(stationsAt).map((station) => {
    const old = known.get(station.key);
    return old && isSameStation(old, station) ? old : station;
  });
}

function stationsAt({ summary, ...watched }: WatchedTable, index: number): Station[] {
  const whole = { key: `${watched.table}`, number: index + 1, ...watched, ...summary };
  if (!summary.hasCopies) return [whole];
  const seated = new Set(watched.members);
  return summary.players
    .filter(({ member }) => seated.has(member))
    .map((player) => ({
      ...whole,
      key: `${watched.table}:${player.member}`,
      members: [player.member],
      players: [player],
    }));
}

function isSameStation(one: Station, other: Station): boolean {
  let field: keyof Station;
  for (field in one) {
    const isMadeHere = one.hasCopies && (field === 'members' || field === 'players');
    if (!isMadeHere && one[field] !== other[field]) return false;
  }
  return one.players[0] === other.players[0];
}

export function foundWords(station: Station): Set<number> {
  return new Set([
    ...wordsMarked(station, allMarks(station)),
    ...station.players.flatMap(({ known = [] }) => known),
  ]);
}

/** How long a station has gone without getting anywhere, if that is long enough to ask; else null. */
export function stuckFor(
  { isOver, clockOffset, snag, players }: Station,
  now: number,
  startedAt: number,
): number | null {
  if (isOver) return null;
  const working = players.filter(({ isFinished }) => !isFinished);
  const times = working.map(({ progressAt }) => (progressAt === null ? now : progressAt + clockOffset));
  // A table that is making something shows no times, but an empty one has had nothing since the start.
  const since =
    snag === 'nothing-to-play' ? startedAt + clockOffset : times.length > 0 ? Math.max(...times) : now;
  return now - since >= STUCK_AFTER_MS ? now - since : null;
}

/** The least found first. None, until something has been found. */
export function hardestWords(stations: readonly Station[]): WordTally[] {
  const tallies = new Map<string, { label: string; found: number; of: number }>();
  for (const station of stations) {
    const found = foundWords(station);
    station.words.forEach((label, word) => {
      const tally = tallies.get(label) ?? { label, found: 0, of: 0 };
      if (tally.of++ === 0) tallies.set(label, tally);
      if (found.has(word)) tally.found++;
    });
  }
  const words = [...tallies.values()].sort((one, other) => one.found / one.of - other.found / other.of);
  return words.at(-1)?.found ? words : [];
}

export function haveAllFinished({ players }: Pick<Station, 'players'>): boolean {
  return players.length > 0 && players.every(({ isFinished }) => isFinished);
}
