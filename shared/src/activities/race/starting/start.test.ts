import { describe, expect, it } from 'vitest';
import { parseWith } from '../../../core/schema';
import { cellsWith } from '../../../traps/board';
import { race } from '../race';
import { isUnderWay } from '../walking/under-way';
import { drawn } from '../testing/boards';
import { RaceTable } from '../testing/table';

const TWO_STARTS = drawn('S*.', '...', '..S');
const members = (table: RaceTable) => table.state.racers.map(({ member }) => member);

describe('the lobby', () => {
  it('lets only whoever directs change settings and begin, and only once', () => {
    const table = new RaceTable({}, 2);
    expect(table.send(1, { type: 'begin' })).toBe('host-only');
    table.send(0, { type: 'configure', settings: { mode: 'classic', size: 11, walls: true } });
    table.send(0, { type: 'configure', settings: { moves: 25 } });
    table.send(0, { type: 'begin' });
    expect(table.send(0, { type: 'configure', settings: {} })).toBe('already-begun');
    expect(table.go().state.course).toMatchObject({
      board: { size: { rows: 11, cols: 11 } },
      budget: 25,
      endsAt: null,
    });
    expect(cellsWith(table.state.course!.board, 'wall')).not.toEqual([]);
  });

  it.each([
    { size: 2 },
    { size: 16 },
    { moves: 201 },
    { rounds: 8 },
    { timeLimit: 0 },
    { bots: Array(8).fill('easy') },
  ])('refuses the setting %j', (settings) => expect(parseWith(race.setups, { settings }).ok).toBe(false));

  it('comes back, saying so, when no board fits the settings', () => {
    const table = new RaceTable({ settings: { mode: 'fog', moves: 1 }, begin: true }).work();
    expect(table.sight(0).table).toMatchObject({ phase: 'lobby', foundNoBoard: true });
  });

  it('ignores a board that arrives for a race that was called off', () => {
    const table = new RaceTable({ begin: true });
    const [{ id, input }] = race.jobs(table.state) as any;
    table.send(0, { type: 'end' });
    table.send(0, { type: 'begin' });
    table.notify({ type: 'job-done', id, result: race.work(input) });
    expect(table.state.phase).toBe('preparing');
  });

  it('keeps a place for someone who drops out while the board is made, unless they are removed', () => {
    const table = new RaceTable({ begin: true }, 3);
    table.notify({ type: 'left', member: 1 });
    table.notify({ type: 'removed', member: 2 });
    table.notify({ type: 'arrived', member: 3 });
    expect(members(table.go())).toEqual([0, 1, 3]);
  });
});

describe('the board', () => {
  it.each(['scramble', 'classic', 'fog'] as const)(
    'of %s is the same for one seed, and fresh for a rematch',
    (mode) => {
      const [one, other] = [2, 3].map((players) =>
        RaceTable.running({ settings: { mode }, seed: 'lesson' }, players, `${players}`),
      );
      expect(one!.state.course!.board).toEqual(other!.state.course!.board);
      one!.start({ begin: true });
      expect(one!.go().state.course!.board).not.toEqual(other!.state.course!.board);
    },
  );

  it('can be the room’s own, with its moves, if there is one', () => {
    const table = new RaceTable({ settings: { mode: 'classic', board: 'own' } });
    expect(table.send(0, { type: 'begin' })).toBe('no-own-board');
    table.products = () => [{ kind: 'board', board: TWO_STARTS, moves: 4 }];
    table.start({ begin: true });
    expect(table.state.course).toMatchObject({ board: TWO_STARTS, budget: 4 });
  });

  it('is not the room’s own once that has been cleared, but stays if it came with the setup', () => {
    const table = new RaceTable({});
    table.products = () => [{ kind: 'board', board: TWO_STARTS, moves: 4 }];
    table.start({ onDesign: true });
    table.products = () => [];
    table.start({});
    expect(table.sight(0).table).toMatchObject({ hasOwnBoard: false, preview: null });
    expect(table.send(0, { type: 'begin' })).toBe('no-own-board');

    table.start({ board: TWO_STARTS });
    table.start({ begin: true });
    expect(table.state.course!.board).toEqual(TWO_STARTS);
  });

  it('turns to the design with its moves, keeping the bots, the rounds and a mode chosen for it', () => {
    const table = new RaceTable({ settings: { bots: ['hard'], rounds: 3, moves: 50 } });
    table.products = () => [{ kind: 'board', board: TWO_STARTS, moves: 4 }];
    table.start({ onDesign: true });
    expect(table.state.settings).toMatchObject({ mode: 'classic', board: 'own', bots: ['hard'], rounds: 3 });
    table.send(0, { type: 'configure', settings: { mode: 'plan' } });
    table.start({ onDesign: true, begin: true });
    expect(table.state).toMatchObject({ settings: { mode: 'plan' }, course: { budget: 4 } });
  });

  it('gives a class no score to aim at where Fog needs a guess for the first gem', () => {
    const table = RaceTable.running({ board: drawn('S..', '.x.', '..*'), settings: { mode: 'fog' } });
    table.walk(0, 'RRDD');
    expect(table.work().record).toMatchObject({ course: { target: 0 }, standings: [{ score: 10 }] });
    expect(race.summary(table.state).outOf).toBeNull();
  });

  it('is refused if it can’t be played', () => {
    expect(new RaceTable({}).start({ board: drawn('S#*', '##.', '...') })).toBe('unplayable-board');
  });
});

describe('a series', () => {
  it('rotates the starts, adds up the scores, keeps each round, and then starts afresh', () => {
    const table = RaceTable.running({ board: TWO_STARTS, settings: { mode: 'classic', rounds: 2 } }, 2);
    const playRound = (route: string) => {
      table.walk(1, route);
      table.send(0, { type: 'end' });
      const totals = table.record.totals[0];
      table.start({ begin: true });
      table.go();
      return totals;
    };
    expect(playRound('R')).toMatchObject({ member: 1, score: 10, moves: 1 });
    expect(table.state.racers.map(({ at }) => at)).toEqual([8, 8]);
    expect(table.sight(0).seat.records).toEqual([]);
    expect(playRound('UUL')).toMatchObject({ member: 1, score: 20, moves: 4 });
    expect(playRound('R')).toMatchObject({ member: 1, score: 10 });
    expect(table.state.records.map(({ runs }) => runs[1]!.route)).toEqual(['R', 'UUL', 'R']);
  });

  it.each(['cancelled', 'not made'])('keeps its totals when the next board is %s', (fate) => {
    const table = RaceTable.running({ settings: { mode: 'classic', rounds: 2 } });
    table.walk(0, (table.work().state.par as any).route);
    table.send(0, { type: 'end' });
    const { score } = table.record.totals[0]!;
    expect(score).toBeGreaterThan(0);
    table.work().start({ begin: true });
    if (fate === 'cancelled') table.send(0, { type: 'end' });
    else table.notify({ type: 'job-failed', id: race.jobs(table.state)[0]!.id });
    expect(table.sight(0).table).toMatchObject({ phase: 'lobby', seriesRound: 1 });
    expect(isUnderWay(table.sight(0).table)).toBe(true);

    table.send(0, { type: 'begin' });
    table.go().send(0, { type: 'end' });
    expect(table.record.totals).toMatchObject([{ score }]);
    expect(isUnderWay(table.sight(0).table)).toBe(false);
  });

  it('starts afresh if the settings change while it waits', () => {
    const table = RaceTable.running({ settings: { rounds: 3 } }).wait(45_000);
    table.start({ begin: true });
    table.send(0, { type: 'end' });
    table.send(0, { type: 'configure', settings: { rounds: 1 } });
    expect(table.state.seriesRound).toBe(0);
  });

  it.each([
    [null, [0, 1]],
    [60, [0]],
  ])('with a time limit of %s, has %j racing once a friend is back', (timeLimit, racing) => {
    const table = RaceTable.running({ settings: { mode: 'classic', rounds: 2, timeLimit } }, 2);
    table.send(0, { type: 'end' });
    table.notify({ type: 'left', member: 1 });
    table.start({ begin: true });
    table.go().wait(5000);
    table.notify({ type: 'arrived', member: 1 });
    table.notify({ type: 'arrived', member: 2 });
    expect(members(table)).toEqual(racing);
  });

  it('lets in a friend who dropped out in the lobby', () => {
    const table = new RaceTable({ settings: { mode: 'plan', bots: ['easy'] } }, 2);
    table.notify({ type: 'left', member: 1 });
    expect(table.sight(0).table.expected).toEqual([1]);
    table.send(0, { type: 'begin' });
    table.go().notify({ type: 'arrived', member: 1 });
    expect(members(table)).toEqual([0, -1, 1]);
  });

  it('gives each of three a turn in each corner over three rematches', () => {
    const table = RaceTable.running({}, 3);
    const corners = [0, 1, 2].map(() => {
      const { start } = table.go().racer(2);
      table.wait(45_000).start({ begin: true });
      return start;
    });
    expect(new Set(corners).size).toBe(3);
  });

  it('swaps the seats of a Scramble', () => {
    const table = RaceTable.running({ board: TWO_STARTS, settings: { rounds: 3 } }, 2);
    expect(table.state.racers.map(({ at }) => at)).toEqual([0, 8]);
    table.wait(45_000).start({ begin: true });
    expect(table.state.racers.map(({ at }) => at)).toEqual([8, 0]);
  });
});

describe('someone who arrives during the countdown', () => {
  it('races, from the corner opposite a lone rival, and has had a turn', () => {
    const table = new RaceTable({ begin: true }).work().wait(2999);
    table.notify({ type: 'arrived', member: 1 });
    expect(table.state.racers.map(({ at }) => at)).toEqual([0, 80]);
    expect(table.state.turns).toEqual({ 0: 1, 1: 1 });
  });

  it('takes a bot’s seat in a full Scramble, but not a person’s', () => {
    const table = new RaceTable({ settings: { bots: ['easy'] }, begin: true }, 7).work();
    const { start } = table.racer(-1);
    table.notify({ type: 'arrived', member: 7 });
    table.notify({ type: 'arrived', member: 8 });
    expect(members(table)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(table.racer(7)).toMatchObject({ start, at: start });
  });
});

it.each([
  [{ mode: 'classic' }, 1, false],
  [{ mode: 'classic', lateJoin: true }, 9, true],
  [{ mode: 'scramble', lateJoin: true }, 7, true],
  [{ mode: 'scramble', lateJoin: true }, 8, false],
] as const)('with %j and %i racing, a latecomer races at once: %s', (settings, players, races) => {
  const table = RaceTable.running({ settings: { ...settings, board: 'starter' } }, players);
  table.notify({ type: 'arrived', member: 20 });
  expect(table.send(20, { type: 'step', from: 0, move: 'D' })).toBe(races ? undefined : 'not-playing');
});
