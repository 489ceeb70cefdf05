import { expect, it } from 'vitest';
import { RoomDriver } from '../../room/testing/room-driver';
import { THEME_IDS } from '../../themes/ids';
import { THEMES } from '../../themes/themes';
import { Table } from '../hunt/testing/table';
import { rulesOf } from '../rules';

const SPACE = THEMES.en[2]!.entries.map(({ label }) => label);
const space = (more = {}) => ({ kind: 'theme', theme: 'space', language: 'en', ...more });

function wordsOf(driver: RoomDriver, activity: any, source?: unknown) {
  expect(driver.start(0, activity, { ...((source as any) && { source }), begin: true })).toBeNull();
  driver.work()();
  return rulesOf(activity).summary(driver.room.tables[0]!.round.state).words;
}

it.each([
  ['en', 'one', 'school', 'backpack crayon eraser friend glue notebook pencil ruler science teacher'],
  ['en', 'two', 'programming', 'algorithm array binary boolean compiler function heap program stack string'],
  ['es', 'tres', 'animals', 'ardilla búho camello jirafa león mono murciélago serpiente tigre águila'],
])('gives a seed in %s, %s, the theme and words that it has always had', (language, seed, theme, words) => {
  for (const more of [{}, { met: { [`${language}/${theme}`]: [1, 1, 1, 1, 1, 1] } }]) {
    const { state } = new Table({ source: { kind: 'theme', language, seed, ...more } as any }).work();
    const labels = state.course!.puzzle.words.map(({ label }) => label).sort();
    expect([state.source.theme, labels.join(' ')]).toEqual([theme, words]);
  }
});

it('keeps to the first themes and words for a program that asks for nothing', () => {
  const driver = new RoomDriver('lounge', {}, 1);
  for (let round = 0; round < 30; round++) {
    const words = wordsOf(driver, 'wordrun', { kind: 'theme', language: 'en' });
    const theme = THEME_IDS.indexOf((driver.room.tables[0]!.round.state as any).source.theme);
    expect(theme).toBeLessThan(12);
    expect(THEMES.en[theme]!.entries.slice(0, 16).map(({ label }) => label)).toEqual(
      expect.arrayContaining([...words]),
    );
  }
});

it('uses a theme up before a word comes again, across games, rematches and other lists', () => {
  const driver = new RoomDriver('lounge', {}, 1);
  const met = [...wordsOf(driver, 'hunt', space({ met: {} })), ...wordsOf(driver, 'hunt')];
  wordsOf(driver, 'hunt', { kind: 'list', title: '', language: 'en', entries: [{ label: 'other' }] });
  met.push(...wordsOf(driver, 'wordrun', space({ met: {} })));
  expect(met.toSorted()).toEqual(SPACE.toSorted());
  const again = [...wordsOf(driver, 'hunt', space({ met: {} })), ...wordsOf(driver, 'hunt')];
  expect(new Set(again).size).toBe(20);
});

it('leaves out what a device has met, and tells it the words only once the round is over', () => {
  const table = new Table({ source: space({ met: { 'en/space': Array(22).fill(1) } }) as any }).work();
  expect(table.state.course!.puzzle.words.map(({ label }) => label).sort()).toEqual(SPACE.slice(22).sort());
  expect(table.view.source.met).toBeUndefined();
  table.send(0, { type: 'end' });
  expect(table.view.source.met).toEqual([22, 23, 24, 25, 26, 27, 28, 29, 30, 31]);
});
