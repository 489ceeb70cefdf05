import { expect, it } from 'vitest';
import { race } from '../activities/race/race';
import { RaceTable } from '../activities/race/testing/table';
import { range } from '../core/lists';
import { cropped } from '../crosswords/puzzle';
import { RoomDriver } from '../room/testing/room-driver';
import { toPuzzle } from '../wordsearch/puzzle';
import { makeDaily } from './daily';
import type { DailyGame } from './puzzles';

/** Monday, 4 January 2027. */
const MONDAY = 20_822;
const DAYS = range(process.env.MODE === 'sweep' ? 366 : 7).map((day) => MONDAY + day);

const setupOf = (game: DailyGame, day: number, language: any = 'en'): any =>
  makeDaily({ kind: 'daily', game, day, language }).setup;

it.each(DAYS)('makes a board with a proven par for day %i', (day) => {
  const table = new RaceTable(setupOf('board', day)).go().work();
  table.walk(0, (table.state.par as any).route);
  table.send(0, { type: 'finish' });
  expect(table.work().record.review!.par!.proven).toBe(true);
  expect(race.solo!.result(table.state, 0)).toMatchObject({
    score: table.record.review!.par!.score,
    isSettled: true,
  });
  expect(table.state.course!.board.size.rows).toBe([5, 5, 6, 7, 7, 8, 9][(day - MONDAY) % 7]);
});

it.each(DAYS)('makes a word search and a crossword that suit a phone for day %i', (day) => {
  for (const language of ['en', 'es'])
    for (const [game, activity, least, side] of [
      ['words', 'hunt', 8, 11],
      ['crossword', 'crossword', 5, 13],
    ] as const) {
      const setup = setupOf(game, day, language);
      const { words, size } = cropped(toPuzzle(setup.source.draft));
      expect(words.length, game).toBeGreaterThanOrEqual(least);
      expect(Math.max(size.rows, size.cols), game).toBeLessThanOrEqual(side);
      expect(new RoomDriver(activity, setup, 1).room.tables[0]!.round.state).toMatchObject({
        phase: 'playing',
      });
    }
});

it('uses a theme up before a day repeats one of its words', () => {
  const labels = range(4).flatMap((turn) =>
    setupOf('words', 20_800 + 20 * turn).source.draft.words.map(({ label }: any) => label),
  );
  expect(new Set(labels).size).toBe(32);
});
