import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../core/seeded';
import { writeBoard } from '../../formats/board';
import { STARTER_BOARD } from '../../traps/board';
import { PAINTS, type Paint } from '../../traps/paint';
import type { Notice } from '../activity';
import type { DesignCommand, DesignSetup } from './commands';
import { design } from './design';
import { predictDesign } from './predict';
import { courseOf } from './sketch';
import type { DesignEvent, DesignTypes } from './types';

const [ANA, BEN] = [0, 1];
const UNDO = { type: 'undo' } as const;
const REDO = { type: 'redo' } as const;
const context = (id: number) => ({
  now: 0,
  random: seededRandom(''),
  players: () => [ANA, BEN],
  products: () => [],
  actor: { id, directs: true },
  previous: null,
});
const paint = (paint: Paint, ...cells: [number, number][]): DesignCommand => ({
  type: 'paint',
  paint,
  cells: cells.map(([row, col]) => ({ row, col })),
});

function table(setup: DesignSetup = { size: { rows: 3, cols: 3 } }) {
  const started = design.start(setup, context(ANA));
  if (!started.ok) throw new Error(started.refusal.code);
  let state = started.value;
  function apply(events: DesignEvent[]) {
    state = (JSON.parse(JSON.stringify(events)) as DesignEvent[]).reduce(design.evolve, state);
    return events;
  }
  const notify = (notice: Notice<DesignTypes['jobResult']>) =>
    apply(design.react(state, notice, context(ANA)));
  return {
    state: () => state,
    rows: () => writeBoard(courseOf(state.sketch).board).trim().replaceAll('\n', '/'),
    sight: (id: number) => ({
      table: design.tableView(state),
      seat: design.seatView(state, context(id).actor),
    }),
    jobs: () => design.jobs!(state),
    notify,
    /** Gives what held an undo back, if anything did. */
    send(by: number, command: DesignCommand) {
      const decision = design.decide(state, command, context(by));
      return decision.ok
        ? apply(decision.value).find(({ type }) => type === 'step-skipped')
        : decision.refusal;
    },
    finishJob() {
      const { id, input } = design.jobs!(state)[0]!;
      notify({ type: 'job-done', id, result: design.work!(input, () => {}) });
    },
  };
}

test('the product is the board with its moves, and null while it is unplayable', () => {
  const t = table({ board: STARTER_BOARD, moves: 12 });
  expect(design.product!(t.state())).toEqual({ kind: 'board', board: STARTER_BOARD, moves: 12 });
  t.send(ANA, { type: 'configure', moves: 1 });
  expect(design.product!(t.state())).toBeNull();
});

test('shrinking a board and growing it again loses nothing', () => {
  const t = table({ board: STARTER_BOARD });
  t.send(ANA, { type: 'configure', rows: 3, cols: 4 });
  expect(t.rows()).toBe('0 0 0 0/0 1 0 -1/0 0 -1 0');
  t.send(BEN, { type: 'configure', rows: 5, cols: 5 });
  expect(courseOf(t.state().sketch).board).toEqual(STARTER_BOARD);
});

describe('undo', () => {
  test('takes back the part of a stroke that no friend has touched', () => {
    const t = table();
    t.send(ANA, paint('trap', [1, 0], [1, 1], [1, 2]));
    t.send(BEN, paint('item', [1, 1]));
    expect(t.send(ANA, UNDO)).toMatchObject({ wholly: false, block: { cell: { row: 1, col: 1 } } });
    expect(t.rows()).toBe('0 0 0/0 1 0/0 0 0');
    t.send(ANA, REDO);
    expect(t.rows()).toBe('0 0 0/-1 1 -1/0 0 0');
  });

  test('leaves a cell that a friend erased and painted the same again, and moves on', () => {
    const t = table();
    t.send(ANA, paint('wall', [2, 2]));
    t.send(ANA, paint('item', [1, 1]));
    t.send(BEN, paint('empty', [1, 1]));
    t.send(BEN, paint('item', [1, 1]));
    expect(t.send(ANA, UNDO)).toMatchObject({ wholly: true });
    t.send(ANA, UNDO);
    expect(t.rows()).toBe('0 0 0/0 1 0/0 0 0');
    expect(t.send(ANA, UNDO)).toEqual({ code: 'nothing-to-undo' });
  });

  test('does nothing if the step that it names is not on top', () => {
    const t = table();
    t.send(ANA, paint('wall', [2, 2]));
    t.send(BEN, paint('item', [1, 1]));
    t.send(ANA, { ...paint('item', [1, 1]), stepId: 'late' });
    expect(t.send(ANA, { ...UNDO, stepId: 'late' })).toEqual({ code: 'step-not-on-top' });
    t.send(ANA, { ...paint('trap', [0, 1]), stepId: 'trap' });
    t.send(ANA, { ...UNDO, stepId: 'trap' });
    expect(t.rows()).toBe('0 0 0/0 1 0/0 0 #');
  });

  test('keeps a size that a friend’s work needs', () => {
    const t = table();
    t.send(ANA, { type: 'load', board: STARTER_BOARD });
    t.send(BEN, paint('wall', [0, 4]));
    expect(t.send(ANA, UNDO)).toMatchObject({ block: { code: 'would-hide-cell', cell: { row: 0, col: 4 } } });
    expect(t.rows()).toBe(`0 0 0 0 #${'/0 0 0 0 0'.repeat(4)}`);
  });
});

describe('any edits', () => {
  const side = fc.integer({ min: 3, max: 5 });
  const edits = fc.oneof(
    {
      weight: 4,
      arbitrary: fc
        .tuple(fc.constantFrom(...PAINTS), fc.array(fc.tuple(fc.nat(4), fc.nat(4))))
        .map(([kind, cells]) => paint(kind, ...cells)),
    },
    fc.record({ type: fc.constant('configure' as const), rows: side, moves: side }),
    fc.constantFrom<DesignCommand>({ type: 'clear' }, { type: 'load', board: STARTER_BOARD }),
  );
  const commands = fc.oneof(edits, fc.constantFrom(UNDO, UNDO, REDO));
  const turns = fc.array(fc.tuple(fc.constantFrom(ANA, BEN), commands), { maxLength: 30, size: 'max' });

  test('are predicted exactly', () => {
    fc.assert(
      fc.property(turns, (turns) => {
        const t = table();
        for (const [by, command] of turns) {
          const predicted = predictDesign(t.sight(by), command, by);
          t.send(by, command);
          expect(t.sight(by)).toEqual(predicted);
        }
      }),
    );
  });

  test('by one person are undone, and redone, to the very same boards', () => {
    fc.assert(
      fc.property(fc.array(edits), (edits) => {
        const t = table();
        const first = courseOf(t.state().sketch);
        edits.forEach((edit) => t.send(ANA, edit));
        const last = courseOf(t.state().sketch);
        edits.forEach(() => t.send(ANA, UNDO));
        expect(courseOf(t.state().sketch)).toEqual(first);
        edits.forEach(() => t.send(ANA, REDO));
        expect(courseOf(t.state().sketch)).toEqual(last);
      }),
    );
  });

  test('leave a friend’s last stroke on the board, however far one undoes', () => {
    fc.assert(
      fc.property(fc.array(commands), fc.nat(2), fc.nat(2), (commands, up, left) => {
        const t = table();
        commands.forEach((command) => t.send(ANA, command));
        const { size } = courseOf(t.state().sketch).board;
        const [row, col] = [size.rows - 1 - up, size.cols - 1 - left];
        t.send(BEN, paint('empty', [row, col]));
        t.send(BEN, paint('trap', [row, col]));
        for (const travel of [UNDO, REDO]) {
          commands.forEach(() => t.send(ANA, travel));
          expect(t.rows().split('/')[row]?.split(' ')[col]).toBe('-1');
        }
      }),
    );
  });
});

describe('the review', () => {
  test('runs to its end, and the edits made meanwhile share the next', () => {
    const t = table();
    t.send(ANA, paint('trap', [2, 2]));
    expect(t.jobs()).toEqual([]);
    t.send(ANA, paint('item', [0, 1]));
    const first = t.jobs();
    t.send(BEN, paint('item', [0, 2]));
    t.send(BEN, paint('item', [1, 2]));
    expect(t.jobs()).toEqual(first);
    t.finishJob();
    expect(t.state().reviewed?.review?.pars).toMatchObject([{ score: 10 }]);
    expect(t.notify({ type: 'job-failed', id: first[0]!.id })).toEqual([]);
    t.finishJob();
    expect(t.state().reviewed).toMatchObject({
      course: courseOf(t.state().sketch),
      review: { pars: [{ score: 30 }] },
    });
    expect(t.jobs()).toEqual([]);
  });

  test('that fails is not asked for again until the next edit', () => {
    const t = table({ board: STARTER_BOARD });
    t.notify({ type: 'job-failed', id: t.jobs()[0]!.id });
    expect([t.jobs(), t.state().reviewed?.review]).toEqual([[], null]);
    t.send(ANA, paint('wall', [0, 4]));
    expect(t.jobs()).toHaveLength(1);
  });
});
