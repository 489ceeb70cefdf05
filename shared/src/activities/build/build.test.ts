import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { rowsOf } from '../../grid/cell';
import { DIRECTIONS } from '../../grid/direction';
import { diff } from '../../protocol/patch';
import { RoomDriver } from '../../room/testing/room-driver';
import { predictView } from '../../sync/predict';
import { checkDraft } from '../../wordsearch/check-draft';
import { keyOf } from '../../wordsearch/draft';
import { draftWith, square } from '../../wordsearch/testing/drafts';
import { VOCABULARY } from '../../wordsearch/testing/vocabulary';
import { misfitOf } from '../../wordsearch/fit';
import { draftFromGrid } from '../../wordsearch/from-grid';
import { toPuzzle } from '../../wordsearch/puzzle';
import { lettersOf } from '../../wordsearch/shown-letters';
import { blankCount, largestGaps } from '../../wordsearch/space';
import * as predictors from '../predictors';

const [ANA, BEN] = [0, 1];
let driver: RoomDriver;
beforeEach(() => void (driver = new RoomDriver('build')));

const at = (row: number, col: number, direction: any = 'E') => ({ row: row - 1, col: col - 1, direction });
const draft = () => driver.view().table.view.draft;
const word = (id: string) => draft().words.find((one: any) => one.id === id);
const keyRows = () =>
  rowsOf(draft().size, keyOf(draft())).map((row) => row.map((letter) => letter || '_').join(''));
const add = (by: number, label: string, placement: unknown = null, onMisfit = 'refuse') =>
  driver.play(by, { type: 'add', id: label.replace(/\W/g, '_'), label, placement, onMisfit });
const move = (by: number, id: string, placement: unknown) =>
  driver.play(by, { type: 'place', id, placement, onMisfit: 'refuse' });
const configure = (by: number, settings: unknown) => driver.play(by, { type: 'configure', settings });
const undo = (by: number) => driver.play(by, { type: 'undo' });

describe('revising the list', () => {
  const revise = (by: number, more: object) =>
    driver.play(by, { type: 'revise-list', id: 'list', entries: [], removed: [], ...more });

  it('rewords, removes and adds as one change, and keeps a place that still fits', () => {
    add(ANA, 'harvst', at(1, 1));
    add(BEN, 'barn', at(3, 1));
    const before = draft().words;
    const harvest = { id: 'harvst', label: 'harvest (n.)', gridText: 'harvest', clue: 'crops' };
    revise(ANA, { entries: [harvest, { label: 'cow' }], removed: ['barn'], title: 'Farm' });
    expect(draft()).toMatchObject({ title: 'Farm', words: [harvest, { label: 'cow', placement: null }] });
    expect(keyRows()[0]).toBe('HARVEST___');
    expect(checkDraft(draft()).ok).toBe(true);
    undo(ANA);
    expect(draft().words).toEqual(before);
  });

  it('keeps a word of one character in the list, and off the grid', () => {
    revise(ANA, { entries: [{ label: '猫' }, { label: '学校' }] });
    expect(draft().words[0]).toMatchObject({ label: '猫', placement: null, setback: { code: 'too-short' } });
    move(ANA, 'list-0', at(1, 1));
    move(ANA, 'list-1', at(2, 1));
    expect(draft().words.map(({ placement }: any) => placement)).toEqual([null, at(2, 1)]);
    driver.play(ANA, { type: 'change', id: 'list-1', label: '学' });
    expect(draft().words[1]).toMatchObject({ label: '学', placement: null });
    expect(checkDraft(draft()).ok).toBe(true);
  });

  it('keeps a word’s own letters through a change of language, and drops them with its label', () => {
    revise(ANA, {
      entries: [
        { label: 'año (m.)', gridText: 'año' },
        { label: 'papá', keepAccents: true },
        { label: 'papa' },
      ],
    });
    configure(ANA, { language: 'es' });
    expect(draft().words.map(({ letters }: any) => letters.join(''))).toEqual(['AÑO', 'PAPÁ', 'PAPA']);
    driver.play(ANA, { type: 'change', id: 'list-0', label: 'mes (m.)' });
    expect(word('list-0').letters.join('')).toBe('MESM');
  });

  it('turns the preset round for words that read leftwards, unless the directions were chosen', () => {
    revise(ANA, { entries: [{ label: 'שלום' }] });
    expect(draft().directions).toEqual(['S', 'SW', 'W', 'NW']);
    undo(ANA);
    configure(ANA, { directions: ['E'] });
    revise(ANA, { entries: [{ label: 'שלום' }] });
    expect(draft().directions).toEqual(['E']);
  });
});

describe('the worked example', () => {
  beforeEach(() => {
    add(ANA, 'PROGRAM', at(4, 1));
    add(ANA, 'INT', at(3, 7));
    add(ANA, 'VOID', at(8, 5));
    add(ANA, 'STACK', at(10, 1));
    add(BEN, 'HEAP', at(1, 1, 'S'));
    add(BEN, 'DOUBLE', at(3, 3, 'S'));
    add(BEN, 'MAIN', at(6, 7, 'S'));
  });

  it('gives its key', () => {
    expect(keyRows().join(' ')).toBe(
      'H_________ E_________ A_D___INT_ PROGRAM___ __U_______ __B___M___ __L___A___ __E_VOID__ ______N___ STACK_____',
    );
  });

  it('shows every blank as a letter in the puzzle, and the key as it is', () => {
    const key = keyOf(draft());
    lettersOf(draft()).forEach((letter, index) => expect(letter).toMatch(key[index] || /^[A-Z]$/));
  });

  it('has 70 blanks, and its gaps', () => {
    expect(blankCount(keyOf(draft()))).toBe(70);
    const gaps = largestGaps(draft().size, keyOf(draft())).map(({ length, col }) => `${length}@${col! + 1}`);
    expect(gaps.join(' ')).toBe('9@2 9@2 3@4 3@8 7@4 3@4 3@4 2@1 6@1 5@6');
  });

  it('fits MEMORY at 6,5 but not at 9,5, and refuses PARAMETER at 1,5', () => {
    const clash = { code: 'clash', cell: { row: 8, col: 6 }, letter: 'N', label: 'MAIN' };
    expect(misfitOf(draft(), [...'MEMORY'], at(6, 5))).toBeNull();
    expect(add(ANA, 'MEMORY', at(9, 5))).toEqual(clash);
    expect(add(ANA, 'PARAMETER', at(1, 5))).toEqual({ code: 'off-grid' });
    expect(add(ANA, 'PARAMETER', at(1, 5), 'overwrite')).toEqual({ code: 'off-grid' });
    expect(draft().words).toHaveLength(7);
  });

  it('overwrites, sending the broken word to "not placed", and one undo restores it', () => {
    const before = draft().words;
    add(ANA, 'MEMORY', at(9, 5), 'overwrite');
    expect(word('MAIN')).toMatchObject({
      placement: null,
      setback: { code: 'overwritten', label: 'MEMORY' },
    });
    expect(keyRows().slice(5, 9)).toEqual(['__B_______', '__L_______', '__E_VOID__', '____MEMORY']);
    undo(ANA);
    expect(draft().words).toEqual(before);
  });

  it('keeps a crossing word whole when the other is removed', () => {
    driver.play(ANA, { type: 'remove', ids: ['PROGRAM'] });
    expect(keyRows()[3]).toBe('P_O_______');
  });

  it('shrinks without deleting, and one undo puts all back', () => {
    const before = keyRows();
    configure(BEN, { size: { rows: 4, cols: 7 } });
    expect(
      draft()
        .words.filter((one: any) => one.placement)
        .map((one: any) => one.id),
    ).toEqual(['PROGRAM', 'HEAP']);
    expect(draft().words).toHaveLength(7);
    undo(BEN);
    expect(keyRows()).toEqual(before);
  });
});

it('gives a full row a gap of 0 and no column, and a tie to the leftmost', () => {
  expect(largestGaps({ rows: 2, cols: 3 }, [...'ABC', '', 'D', ''])).toEqual([
    { length: 0, col: null },
    { length: 1, col: 0 },
  ]);
});

it('places in all eight directions', () => {
  DIRECTIONS.forEach((direction, index) => add(ANA, `x${'abcdefgh'[index]}`, at(2, 2, direction)));
  expect(
    keyRows()
      .slice(0, 3)
      .map((row) => row.slice(0, 3)),
  ).toEqual(['HAB', 'GXC', 'FED']);
});

it('keeps a word that lost its cells on the way, and says why', () => {
  add(ANA, 'cat', at(1, 1), 'keep');
  expect(add(BEN, 'dog', at(1, 1), 'keep')).toBeNull();
  expect(word('dog')).toMatchObject({
    placement: null,
    author: BEN,
    setback: { code: 'clash', label: 'cat' },
  });
  expect(driver.cues).toMatchObject([{ cue: { type: 'set-back', by: BEN, words: [{ id: 'dog' }] } }]);
});

it('renames in place, or off the grid if the new word clashes, and never onto another word', () => {
  add(ANA, 'cat', at(1, 1));
  add(BEN, 'top', at(1, 3, 'S'));
  driver.play(ANA, { type: 'change', id: 'cat', label: 'cots' });
  expect(keyRows()[0]).toBe('COTS______');
  expect(driver.play(ANA, { type: 'change', id: 'cat', label: 'TOP' })).toEqual({
    code: 'duplicate-word',
    label: 'top',
  });
  driver.play(ANA, { type: 'change', id: 'cat', label: 'cow' });
  expect([word('cat').placement, word('top').placement]).toEqual([null, at(1, 3, 'S')]);
});

it('refuses a language in which two words would become one', () => {
  configure(ANA, { language: 'es' });
  add(ANA, 'caña');
  add(ANA, 'cana');
  expect(configure(ANA, { language: 'en' })).toEqual({ code: 'duplicate-word', label: 'cana' });
});

it('refuses a message that is too long, with both counts', () => {
  configure(ANA, { size: { rows: 3, cols: 3 } });
  add(ANA, 'cat', at(1, 1));
  expect(configure(ANA, { message: 'well done' })).toEqual({
    code: 'message-too-long',
    letters: 8,
    blanks: 6,
  });
});

it('leaves the filler where it was through an edit and a resize', () => {
  const before = draft().filler;
  add(ANA, 'planet', at(5, 2));
  configure(ANA, { size: { rows: 12, cols: 14 } });
  const kept = rowsOf(draft().size, draft().filler)
    .slice(0, 10)
    .flatMap((row) => row.slice(0, 10));
  expect(kept.filter((letter, index) => letter !== before[index]).length).toBeLessThan(5);
});

describe('undo', () => {
  const labels = () => draft().words.map((one: any) => one.label);

  it('is per person, and redo follows it', () => {
    add(ANA, 'one', at(1, 1));
    add(BEN, 'two', at(2, 1));
    undo(ANA);
    expect(labels()).toEqual(['two']);
    expect(undo(ANA)).toEqual({ code: 'nothing-to-undo' });
    driver.play(ANA, { type: 'redo' });
    expect(labels()).toEqual(['one', 'two']);
  });

  it('says why and moves on when a friend has touched the word', () => {
    add(ANA, 'one', at(1, 1));
    add(ANA, 'two', at(2, 1));
    move(BEN, 'two', at(5, 5));
    undo(ANA);
    expect(driver.cues).toMatchObject([
      { to: ANA, cue: { block: { code: 'word-changed-since', label: 'two' } } },
    ]);
    undo(ANA);
    expect(labels()).toEqual(['two']);
  });

  it('does not move a word back over a friend’s', () => {
    add(ANA, 'one', at(1, 1));
    move(ANA, 'one', at(3, 1));
    add(BEN, 'two', at(1, 1));
    undo(ANA);
    expect(driver.cues).toMatchObject([{ cue: { block: { code: 'word-in-the-way', label: 'two' } } }]);
    expect(keyRows().slice(0, 3)).toEqual(['TWO_______', '__________', 'ONE_______']);
  });

  it('brings a removed word back as not placed if its cells are taken', () => {
    add(ANA, 'one', at(1, 1));
    driver.play(ANA, { type: 'remove', ids: ['one'] });
    add(BEN, 'two', at(1, 1));
    undo(ANA);
    expect([word('one').placement, word('two').placement]).toEqual([null, at(1, 1)]);
  });

  it('does not shrink the grid from under a friend’s word', () => {
    configure(ANA, { size: { rows: 15, cols: 15 } });
    add(BEN, 'far', at(15, 1));
    undo(ANA);
    expect([draft().size.rows, word('far').placement]).toEqual([15, at(15, 1)]);
  });
});

describe('an undo that names its step', () => {
  const labels = () => draft().words.map((one: any) => one.label);
  const adding = (label: string) => ({
    type: 'add',
    id: label,
    stepId: label,
    label,
    placement: null,
    onMisfit: 'keep',
  });
  const NOT_ON_TOP = { code: 'step-not-on-top' };

  it('does nothing if that edit was refused', () => {
    driver.play(ANA, adding('dog'));
    const seen: any = predictView(
      driver.view(ANA),
      { type: 'play', round: 1, command: adding('cat') },
      predictors,
    );
    add(BEN, 'CAT');
    expect(driver.play(ANA, adding('cat'))).toMatchObject({ code: 'duplicate-word' });
    expect(driver.play(ANA, { type: 'undo', stepId: seen.seat.view.history.undo.at(-1).id })).toEqual(
      NOT_ON_TOP,
    );
    expect(labels()).toEqual(['dog', 'CAT']);
  });

  it('does nothing if an arrangement has landed since', () => {
    driver.play(ANA, adding('dog'));
    driver.play(ANA, { type: 'arrange' });
    driver.wait(0);
    expect(driver.play(ANA, { type: 'undo', stepId: 'dog' })).toEqual(NOT_ON_TOP);
    expect(word('dog').placement).not.toBeNull();
  });

  it('happens once when two tabs send it, and so does its redo', () => {
    for (const label of ['dog', 'cat', 'owl']) driver.play(ANA, adding(label));
    undo(ANA);
    for (const [type, left] of [
      ['undo', ['dog']],
      ['redo', ['dog', 'cat']],
    ] as const) {
      expect([0, 1].map(() => driver.play(ANA, { type, stepId: 'cat' }))).toEqual([null, NOT_ON_TOP]);
      expect(labels()).toEqual(left);
    }
  });
});

describe('undo beside a friend', () => {
  const labels = () => draft().words.map((one: any) => one.label);
  const list = (by: number, ...words: string[]) =>
    driver.play(by, { type: 'add-list', id: `list${by}`, entries: words.map((label) => ({ label })) });

  it('does not take the room that their message needs', () => {
    configure(ANA, { size: { rows: 3, cols: 3 } });
    configure(ANA, { size: { rows: 10, cols: 10 } });
    configure(BEN, { message: 'x'.repeat(25) });
    undo(ANA);
    expect(driver.cues).toMatchObject([{ cue: { block: { code: 'message-needs-room' } } }]);
    expect(draft().size.rows).toBe(10);
  });

  it('lets a message that was waiting for room wait again', () => {
    configure(BEN, { message: 'x'.repeat(120) });
    configure(ANA, { size: { rows: 12, cols: 12 } });
    undo(ANA);
    expect(draft().size.rows).toBe(10);
  });

  it.each([
    ['cafe', ['CAFE']],
    ['tea', ['TEA', 'CAFE']],
  ])('spells a restored word as the draft now does, beside %s', (label, spellings) => {
    configure(ANA, { keepAccents: true });
    add(ANA, 'café');
    driver.play(ANA, { type: 'remove', ids: ['caf_'] });
    configure(BEN, { keepAccents: false });
    add(BEN, label);
    undo(ANA);
    expect(draft().words.map((one: any) => one.letters.join(''))).toEqual(spellings);
  });

  it('spells a restored name as the draft now does', () => {
    configure(ANA, { keepAccents: true });
    add(ANA, 'café');
    driver.play(ANA, { type: 'change', id: 'caf_', label: 'tea' });
    configure(BEN, { keepAccents: false });
    undo(ANA);
    expect(word('caf_').letters).toEqual([...'CAFE']);
  });

  it('does not respell their word', () => {
    configure(ANA, { language: 'es' });
    add(BEN, 'año');
    undo(ANA);
    expect(word('a_o').letters).toEqual([...'AÑO']);
  });

  it('leaves the words that their list had too', () => {
    list(ANA, 'cat', 'cow');
    list(BEN, 'cat', 'dog');
    undo(ANA);
    expect(labels()).toEqual(['cat', 'dog']);
  });

  it('says so and moves on when their list had every word', () => {
    list(ANA, 'cat');
    list(BEN, 'cat', 'dog');
    undo(ANA);
    expect(driver.cues).toMatchObject([{ cue: { block: { code: 'nothing-left' } } }]);
    expect([labels(), undo(ANA)]).toEqual([['cat', 'dog'], { code: 'nothing-to-undo' }]);
  });

  it('is not hindered by a word that both listed', () => {
    list(ANA, 'cat');
    move(ANA, 'list0-0', at(1, 1));
    list(BEN, 'cat', 'dog');
    undo(ANA);
    expect(word('list0-0').placement).toBeNull();
    undo(BEN);
    expect(labels()).toEqual(['cat']);
    undo(ANA);
    expect(labels()).toEqual([]);
  });
});

it('sends little of a long history, and still undoes all of it', () => {
  const entries = VOCABULARY.slice(0, 60).map((label) => ({ label, clue: 'A clue. '.repeat(10) }));
  driver.play(ANA, { type: 'add-list', id: 'list', entries });
  for (let turn = 0; turn < 10; turn++) {
    driver.play(ANA, { type: 'remove', ids: draft().words.map(({ id }: any) => id) });
    driver.play(ANA, { type: 'add-list', id: 'list', entries });
  }
  driver.play(ANA, { type: 'remove', ids: ['list-30'] });
  const before = driver.view();
  expect(JSON.stringify(before.seat).length).toBeLessThan(36_000);

  // Offline, each press moves on to the next step, whether or not its effect can be shown.
  let seen = before;
  const presses = Array.from({ length: 22 }, (_, press) => {
    const command = { type: 'undo', stepId: seen.seat.view.history.undo.at(-1).id };
    seen = predictView(seen, { type: 'play', round: 1, command }, predictors);
    if (press === 0) expect(seen.table.view.draft.words).toHaveLength(60);
    return command;
  });
  driver.play(ANA, presses.shift());
  expect(JSON.stringify(diff(before, driver.view())).length).toBeLessThan(2000);
  for (const command of presses) expect(driver.play(ANA, command)).toBeNull();
  expect(draft().words).toEqual([]);
});

it('reports 100 flaws of a grid of one letter, keeps them through a new title, and mends them', () => {
  const words = Array.from({ length: 49 }, (_, row) => ['A'.repeat(row + 2), row, 0, 'E'] as const);
  const layer = Array<string>(2500).fill('A');
  driver = new RoomDriver('build', {
    draft: draftWith(words, { ...square(50), loose: layer, filler: layer }),
  });
  const { flaws } = driver.view().table.view;
  expect(flaws).toHaveLength(100);
  configure(ANA, { title: 'Aaa' });
  expect(driver.view().table.view.flaws).toBe(flaws);
  driver.play(ANA, { type: 'mend-loose' });
  const key = keyOf(draft());
  expect(
    draft().loose.filter((letter: string, index: number) => !key[index] && letter === 'A').length,
  ).toBeLessThan(400);
  expect(driver.view().table.view.flaws).not.toBe(flaws);
});

describe('arranging', () => {
  beforeEach(() => {
    add(BEN, 'anchor', at(2, 2));
    const entries = ['volcano', 'lava', 'crater', 'magma'].map((label) => ({ label }));
    driver.play(ANA, { type: 'add-list', id: 'list', entries });
  });
  const unplaced = () =>
    draft()
      .words.filter((one: any) => !one.placement)
      .map((one: any) => one.label);

  it('places the list round a pinned word, as one undo step', () => {
    const before = draft();
    driver.play(ANA, { type: 'arrange' });
    expect(driver.view(BEN).table.view.arranger).toBe(ANA);
    driver.wait(0);
    expect([unplaced(), word('anchor').placement, driver.view().table.view.flaws]).toEqual([
      [],
      at(2, 2),
      [],
    ]);
    undo(ANA);
    expect(draft()).toMatchObject({ words: before.words, size: before.size });
  });

  it('loses nothing that a friend does in the meantime', () => {
    driver.play(ANA, { type: 'arrange' });
    const handIn = driver.work();
    add(BEN, 'ash', at(7, 1));
    add(BEN, 'smoke');
    driver.play(BEN, { type: 'change', id: 'list-1', clue: 'It flows' });
    handIn();
    driver.wait(0);
    expect([unplaced(), word('ash').placement, word('list-1').clue]).toEqual([[], at(7, 1), 'It flows']);
  });

  it('ignores a result that comes after it was cancelled', () => {
    driver.play(ANA, { type: 'arrange' });
    const handIn = driver.work();
    driver.play(BEN, { type: 'cancel-arrange' });
    handIn();
    expect(unplaced()).toHaveLength(4);
  });

  it('names what is left over, and offers a size that works', () => {
    configure(ANA, { size: { rows: 4, cols: 4 } });
    driver.play(ANA, { type: 'arrange' });
    driver.wait(0);
    expect(word('list-0').setback).toEqual({ code: 'too-long' });
    driver.play(ANA, { type: 'arrange', size: driver.view().table.view.workingSize });
    driver.wait(0);
    expect(unplaced()).toEqual([]);
  });
});

it('stays sound under any run of edits, as predicted, and no undo takes a friend’s word off the grid', () => {
  const id = fc.constantFrom('a', 'b', 'c', 'd', 'e');
  const label = fc.constantFrom('cat', 'act', 'tack', 'año', 'ano', 'at', 'क्षति');
  const place = fc.nat(5);
  const placement = fc.option(
    fc.record({ row: place, col: place, direction: fc.constantFrom(...DIRECTIONS) }),
    { freq: 8 },
  );
  const onMisfit = fc.constantFrom('refuse', 'keep', 'overwrite');
  const side = fc.integer({ min: 3, max: 7 });
  const settings = fc.record(
    {
      size: fc.record({ rows: side, cols: side }),
      language: fc.constantFrom('en', 'es'),
      shape: fc.constantFrom('rectangle', 'circle'),
    },
    { requiredKeys: [] },
  );
  const of = (type: string, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
  const edit = fc.oneof(
    { weight: 4, arbitrary: of('add', { id, label, placement, onMisfit }) },
    { weight: 4, arbitrary: of('undo') },
    of('redo'),
    of('place', { id, placement, onMisfit }),
    of('change', { id, label }),
    of('remove', { ids: fc.array(id, { maxLength: 2 }) }),
    of('configure', { settings }),
    of('paint', {
      cells: fc.array(fc.record({ row: place, col: place }), { maxLength: 3 }),
      inside: fc.boolean(),
    }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(1), edit), { minLength: 20, maxLength: 40 }), (edits) => {
      driver = new RoomDriver('build');
      for (const [by, command] of edits) {
        const before = driver.view(by);
        const predicted: any = predictView(before, { type: 'play', round: 1, command }, predictors);
        driver.play(by, command);
        expect(checkDraft(draft()).ok).toBe(true);
        expect({ ...predicted.table.view.draft, filler: [] }).toEqual({ ...draft(), filler: [] });
        if (command.type !== 'undo' && command.type !== 'redo') continue;
        const own =
          before.seat.view.history[command.type].at(-1)?.step.after.words.map((one: any) => one.id) ?? [];
        for (const old of before.table.view.draft.words) {
          if (!own.includes(old.id))
            expect(word(old.id)).toMatchObject({ label: old.label, placement: old.placement });
        }
      }
    }),
    { numRuns: 40 },
  );
});

it('undoes an arrangement past a friend’s new clue, and then the edit before it', () => {
  driver.play(ANA, {
    type: 'add-list',
    id: 'l',
    entries: ['volcano', 'lava', 'crater'].map((label) => ({ label })),
  });
  const places = () => draft().words.map(({ placement }: any) => placement);
  const arranged = () => (driver.play(ANA, { type: 'arrange' }), driver.work()(), places());
  const first = arranged();
  expect(arranged()).not.toEqual(first);
  driver.play(BEN, { type: 'change', id: 'l-0', clue: 'It erupts' });
  undo(ANA);
  expect([places(), word('l-0').clue]).toEqual([first, 'It erupts']);
  undo(ANA);
  expect(places()).toEqual([null, null, null]);
});

it('saves a message that is too long whole, if asked to, and keeps it out of the grid', () => {
  configure(ANA, square(3));
  const command = { type: 'configure', settings: { message: 'Happy new year' } };
  expect(driver.play(ANA, command)).toMatchObject({ code: 'message-too-long' });
  expect(driver.play(ANA, { ...command, onMisfit: 'keep' })).toBeNull();
  expect([draft().message, toPuzzle(draft()).message]).toEqual(['Happy new year', null]);
});

it('frees an imported grid’s letters, so that a missing word can be placed round those that were found', () => {
  const grid = { size: { rows: 4, cols: 4 }, cells: [...'CATXXXXXXXXXXXXX'] };
  const entries = [{ label: 'cat' }, { label: 'dog' }];
  driver = new RoomDriver('build', {
    draft: (draftFromGrid(grid, { entries, title: '', language: 'en' }) as any).value,
  });
  driver.play(ANA, { type: 'free-loose' });
  driver.play(ANA, { type: 'arrange' });
  driver.work()();
  expect(draft().words).toMatchObject([
    { placement: at(1, 1) },
    { placement: expect.any(Object), setback: null },
  ]);
  undo(ANA);
  undo(ANA);
  expect(lettersOf(draft())).toEqual(grid.cells);
});

it('lets a list’s title go with its last word, but keeps one that was typed', () => {
  const fillAndClear = (retitle: () => void) => {
    driver.play(ANA, { type: 'add-list', id: 'l', title: 'Animals', entries: [{ label: 'cat' }] });
    retitle();
    driver.play(ANA, { type: 'remove', ids: ['l-0'] });
    return draft().title;
  };
  expect([fillAndClear(() => {}), fillAndClear(() => configure(ANA, { title: 'Mine' }))]).toEqual([
    '',
    'Mine',
  ]);
});
