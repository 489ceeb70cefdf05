import { expect, test } from 'vitest';
import { range } from '../../core/lists';
import { THEME_IDS } from '../../themes/ids';
import type { SourceChoice } from './commands';
import { hunt } from './hunt';
import { sampleDraft } from './testing/sample';
import { Table } from './testing/table';

const listOf = (...labels: string[]): SourceChoice => ({
  kind: 'list',
  title: 'Mine',
  language: 'en',
  entries: labels.map((label) => ({ label })),
});

test.each(['en', 'es'] as const)('every theme in %s makes a grid that fits a phone', (language) => {
  for (const theme of THEME_IDS) {
    const { course } = new Table({ source: { kind: 'theme', theme, language } }).work().view;
    expect(course).toMatchObject({ list: { length: 10 }, leftOutCount: 0 });
    expect(course!.size.cols).toBeLessThanOrEqual(14);
  }
});

test.each<SourceChoice>([{ kind: 'theme', language: 'en' }, listOf('lava', 'crater', 'magma')])(
  'a seed gives every table the same puzzle from a $kind',
  (source) => {
    const courseOf = (source: SourceChoice, dice: string) =>
      new Table({ source }, { dice }).work().view.course;
    const seeded = { ...source, seed: 'lesson' };
    expect(courseOf(seeded, 'one')).toEqual(courseOf(seeded, 'other'));
    expect(courseOf(source, 'one')).not.toEqual(courseOf(source, 'other'));
  },
);

test('the next puzzle has another theme and the same settings', () => {
  const { state: previous } = new Table({
    source: { kind: 'theme', language: 'en' },
    settings: { mode: 'grab' },
  });
  for (const dice of range(40)) {
    const { view } = new Table({ source: { kind: 'theme', language: 'en' } }, { previous, dice: `${dice}` });
    expect(view.source.theme).not.toBe(previous.source.theme);
    expect(view.settings.mode).toBe('grab');
  }
});

test('the table’s own draft is played as it is', () => {
  const table = new Table(
    { source: { kind: 'table' } },
    { products: [{ kind: 'draft', draft: sampleDraft() }] },
  );
  expect(table.view).toMatchObject({
    phase: 'hunting',
    hasDraft: true,
    course: { leftOutCount: 1, bonusCount: 1 },
  });
});

test('a source with nothing to find, or a bad word, is refused', () => {
  const draft = sampleDraft();
  const onlyBonus = { ...draft, words: draft.words.filter((word) => word.bonus) };
  expect(() => new Table({ source: { kind: 'table' } })).toThrow('no-words');
  expect(() => new Table({ source: { kind: 'draft', draft: onlyBonus } })).toThrow('no-words');
  expect(() => new Table({ source: { kind: 'draft', draft: { ...draft, filler: [] } } })).toThrow(
    'bad-layer',
  );
  expect(() => new Table({ source: listOf() })).toThrow('no-words');
  expect(() => new Table({ source: listOf('lava', '!') })).toThrow('word-too-short');
});

test('a failed job goes back to the lobby', () => {
  const table = new Table({ source: listOf('lava') });
  table.notify({ type: 'job-failed', id: table.state.seed! });
  expect(table.view).toMatchObject({ phase: 'lobby', hasFailed: true });
});

test('a clues-only puzzle can’t be switched to words, in a rematch either, but the next puzzle can', () => {
  const toWords = { type: 'configure', settings: { list: 'words' } } as const;
  const table = new Table({ cluesOnly: true, settings: { list: 'words' }, begin: false });
  expect(table.send(0, toWords)).toBe('clues-only');
  table.send(0, { type: 'begin' });
  expect(JSON.stringify(table.view)).not.toMatch(/platinum/);

  const rematch = new Table({ source: undefined, begin: false } as never, { previous: table.state });
  expect(rematch.send(0, toWords)).toBe('clues-only');
  rematch.send(0, { type: 'choose', source: listOf('lava') });
  expect(rematch.send(0, toWords)).toBe('configured');
  rematch.send(0, { type: 'choose', source: { kind: 'again', which: 'draft' } });
  expect(rematch.view.settings.list).toBe('clues');
});

test.each<[string, (table: Table) => unknown]>([
  ['a host’s end', (table) => table.send(0, { type: 'end' })],
  ['a host’s cancel', (table) => table.send(0, { type: 'cancel' })],
  ['a teacher’s stop', (table) => table.notify({ type: 'stop' })],
])('%s stops the arranging, and its result then starts nothing', (_, stop) => {
  const table = new Table({ source: { ...listOf('lava'), seed: 'fixed' } as SourceChoice });
  const { id, input } = hunt.jobs!(table.state)[0]!;
  stop(table);
  expect(table.view).toMatchObject({ phase: 'lobby', hasFailed: false, source: { title: 'Mine' } });
  expect(hunt.jobs!(table.state)).toEqual([]);

  table.send(0, { type: 'begin' });
  table.notify({ type: 'job-done', id, result: hunt.work!(input, () => undefined) });
  expect(table.view.phase).toBe('arranging');
  expect(table.work().view.phase).toBe('hunting');
});

test('a cancel that comes late leaves the hunt running', () => {
  const table = new Table();
  expect([table.send(0, { type: 'cancel' }), table.view.phase]).toEqual(['already-begun', 'hunting']);
});

test('a list and a given puzzle can be had again after any number of themes', () => {
  const theme = { kind: 'theme', language: 'en' } as const;
  let { state: previous } = new Table();
  for (const source of [listOf('lava', 'magma'), theme, theme])
    previous = new Table({ source }, { previous }).state;
  const table = new Table({ source: theme, begin: false }, { previous });
  expect(table.view.shelved).toEqual([
    { kind: 'list', title: 'Mine' },
    { kind: 'draft', title: 'Odds and ends' },
  ]);
  table.send(0, { type: 'choose', source: { kind: 'again', which: 'draft' } });
  expect(table.view.source.title).toBe('Odds and ends');
  table.send(0, { type: 'choose', source: { kind: 'again', which: 'list' } });
  table.send(0, { type: 'begin' });
  expect(table.work().view.course!.spellings).toEqual(['LAVA', 'MAGMA']);
  expect(() => new Table({ source: { kind: 'again', which: 'list' } })).toThrow('no-words');
});

test('only whoever gave a list is sent it, and only in the lobby', () => {
  const table = new Table({ source: listOf('lava'), begin: false });
  table.send(0, { type: 'choose', source: { kind: 'theme', language: 'en' } });
  expect(table.seat(0).ownList).toMatchObject({ title: 'Mine', entries: [{ label: 'lava' }] });
  expect(JSON.stringify([table.view, hunt.seatView(table.state, { id: 1, directs: true })])).not.toMatch(
    /lava/i,
  );
  table.send(0, { type: 'begin' });
  expect(table.work().seat(0).ownList).toBeNull();
});
