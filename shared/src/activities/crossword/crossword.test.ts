import { describe, expect, it } from 'vitest';
import { sampleCrossword } from '../../crosswords/testing/sample';
import { RoomDriver } from '../../room/testing/room-driver';
import { COUNTDOWN_MS, FINALE_MS } from '../waits';
import { TRIES } from './judging';

const [ANA, BEN] = [0, 1];
const [COCINA, CASA, NIÑO] = [0, 1, 2];

function playing(settings = {}, setup = {}) {
  const driver = new RoomDriver('crossword', {
    source: { kind: 'draft', draft: sampleCrossword() },
    settings,
    ...setup,
  });
  driver.play(ANA, { type: 'begin' });
  driver.wait(COUNTDOWN_MS);
  const table = () => driver.view().table.view;
  const cells = (word: number): number[] => table().course.list[word].cells;
  return {
    driver,
    table,
    cells,
    seat: (member: number) => driver.view(member).seat.view,
    /** A dot leaves a cell alone. */
    write: (member: number, word: number, text: string) =>
      driver.play(member, {
        type: 'write',
        letters: [...text].flatMap((letter, step) =>
          letter === '.' ? [] : { cell: cells(word)[step], letter },
        ),
      }),
  };
}

describe('together', () => {
  it('shows numbered clues on a cropped grid, and no letter of any answer', () => {
    const { driver, table } = playing();
    expect(table().course).toMatchObject({
      size: { rows: 4, cols: 6 },
      extraLetters: ['Ñ'],
      list: [
        { number: 1, isDown: false, text: 'kitchen', lengths: '6' },
        { number: 1, isDown: true, text: 'house', cells: [0, 6, 12, 18] },
        { number: 2, isDown: true, text: 'child' },
      ],
    });
    expect(JSON.stringify(driver.view(BEN))).not.toMatch(/cocina|niño|"[A-Z]"/i);
  });

  it('colours each letter, fixes a word once it is right, and ends when all are', () => {
    const { driver, table, write } = playing();
    write(ANA, COCINA, 'coc');
    write(BEN, COCINA, '...ína');
    expect(table().sheet.letters).toMatchObject({ 0: { letter: 'C', by: ANA }, 5: { letter: 'A', by: BEN } });
    expect(table().finds).toMatchObject([{ label: 'cocina', by: [BEN] }]);
    write(ANA, CASA, 'xasa');
    write(ANA, NIÑO, '.ino');
    expect([table().finds.length, table().sheet.tried]).toEqual([2, { [NIÑO]: 'NINO' }]);
    write(BEN, NIÑO, '..ñ');
    driver.wait(FINALE_MS);
    expect(table().phase).toBe('over');
  });

  it('checks a word once, and gives no point for one that is mostly revealed', () => {
    const { driver, table, write, cells } = playing();
    write(ANA, CASA, 'co');
    expect(driver.play(ANA, { type: 'check', word: CASA })).toBeNull();
    expect(table().sheet.letters).toMatchObject({ 0: { verdict: 'right' }, 6: { verdict: 'wrong' } });
    expect(driver.play(BEN, { type: 'check', word: CASA })).toEqual({ code: 'no-such-hint' });
    for (const cell of cells(NIÑO).slice(0, 3)) driver.play(ANA, { type: 'reveal', word: NIÑO, cell });
    write(ANA, NIÑO, '...o');
    expect(table().finds).toMatchObject([{ label: 'niño', isGiven: true }]);
    expect(table().scores[0]).toMatchObject({ found: 0, hints: 4 });
  });

  it('refuses what is no cell or no letter', () => {
    const { driver } = playing();
    const write = (cell: number, letter: string) =>
      driver.play(ANA, { type: 'write', letters: [{ cell, letter }] })?.code;
    expect([write(7, 'a'), write(99, 'a'), write(0, 'ab'), write(0, '<')]).toEqual([
      'not-a-cell',
      'not-a-cell',
      'not-one-letter',
      'not-one-letter',
    ]);
  });
});

it('slows a script, keeps what it wrote, and judges that when its turn comes', () => {
  const { driver, seat, write } = playing({ mode: 'own' });
  for (const letter of 'bcdefghijklmnopqrtuvwxyz') expect(write(ANA, CASA, `ca${letter}a`)).toBeNull();
  write(ANA, CASA, 'casa');
  expect(seat(ANA)).toMatchObject({ isHeld: true, finds: [], sheet: { letters: { 12: { letter: 'S' } } } });
  expect(driver.play(ANA, { type: 'check', word: CASA })).toMatchObject({ code: 'slow-down' });
  driver.wait(TRIES.interval);
  expect(seat(ANA)).toMatchObject({ isHeld: false, finds: [{ label: 'casa' }] });
  expect(JSON.stringify(driver.view(BEN))).not.toMatch(/"casa"|"S"/);
});

it('judges a word that is still held when the round ends', () => {
  const { driver, table, write } = playing({ mode: 'own' });
  for (const letter of 'bcdefghijklmnopqrs') write(ANA, CASA, `ca${letter}a`);
  driver.play(ANA, { type: 'end' });
  expect(table().standings[0]).toMatchObject({ member: ANA, found: 1 });
});

it('in Grab, hides a rival’s letters, shares their words, and lets nobody burn a word', () => {
  const { driver, table, write, cells } = playing({ mode: 'grab' });
  write(BEN, CASA, '.asa');
  expect(JSON.stringify(driver.view(ANA))).not.toContain('"S"');
  write(ANA, COCINA, 'cocina');
  expect(table().finds).toMatchObject([
    { label: 'cocina', by: [ANA] },
    { label: 'casa', by: [BEN] },
  ]);
  const reveals = cells(NIÑO)
    .slice(1)
    .map((cell) => driver.play(ANA, { type: 'reveal', word: NIÑO, cell })?.code);
  expect(reveals).toEqual([undefined, undefined, 'no-more-help']);
});

it('has a word bank only if it is asked for, and its author allows it', () => {
  expect(playing({ wordBank: true }).table().course.bank).toEqual(['casa', 'cocina', 'niño']);
  expect(playing({ wordBank: true }, { cluesOnly: true }).table().course.bank).toEqual([]);
});

it('is made from a theme or a list, names what it leaves out, and is solved by a bot in time', () => {
  const entries = ['stone', 'trees', 'jump'].map((label) => ({ label }));
  const { driver, table } = playing(
    { mode: 'grab', bots: ['hard'] },
    { source: { kind: 'list', title: '', language: 'en', entries } },
  );
  expect(
    table()
      .course.list.map(({ text }: any) => text)
      .sort(),
  ).toEqual(['E E R S T', 'E N O S T']);
  driver.wait(60_000);
  expect(table()).toMatchObject({
    phase: 'over',
    standings: [{ member: -1, found: 2 }, {}, {}],
    key: { leftOut: ['jump'] },
  });
});
