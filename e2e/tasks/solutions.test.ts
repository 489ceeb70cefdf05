import { readFileSync } from 'node:fs';
import { range } from '@gridhall/shared/core/lists';
import { dealCases } from '@gridhall/shared/tasks/deal';
import { judge } from '@gridhall/shared/tasks/judge';
import type { Case } from '@gridhall/shared/tasks/task';
import { TASKS } from '@gridhall/shared/tasks/tasks';
import { TASK_IDS, type TaskId } from '@gridhall/shared/tasks/tracks';
import { loadPyodide } from 'pyodide';
import { beforeAll, describe, expect, it } from 'vitest';
import { orderFor, type CaseRun } from '../../client/src/activities/code/python/orders';
import { SOLUTIONS, wrongSolution } from './solutions';

// Real Python, through the harness that the page uses. `npm run sweep:tasks` takes 200 seeds.
const SEEDS = range(process.env.MODE === 'sweep' ? 200 : 3).map(String);

let harness: (order: string) => string;

beforeAll(async () => {
  const source = readFileSync(new URL('../../client/src/activities/code/python/harness.py', import.meta.url));
  harness = (await loadPyodide()).runPython(`${source}\nrun`);
}, 60_000);

const runOn = (source: string, id: TaskId, one = TASKS[id].example, records = false): CaseRun =>
  JSON.parse(harness(JSON.stringify(orderFor(source, TASKS[id], one, records))));

const verdictOn = (source: string, id: TaskId, cases: Case[]) =>
  judge(TASKS[id], cases, cases.map((one) => runOn(source, id, one).answer ?? '?').join('\n'));

describe.each(TASK_IDS)('%s', { timeout: 600_000 }, (id) => {
  let dealt: Case[][];
  beforeAll(() => void (dealt = SEEDS.map((seed) => dealCases(TASKS[id], seed))), 60_000);

  it('is passed by the reference solution, on the example and on every seed', () => {
    const failed = [[TASKS[id].example], ...dealt].filter(
      (cases) => !verdictOn(SOLUTIONS[id].right, id, cases).isPassed,
    );
    expect(failed).toEqual([]);
  });

  it.each(Object.keys(SOLUTIONS[id].wrong))('fails %s on every seed', (name) => {
    const verdicts = dealt.map((cases) => verdictOn(wrongSolution(id, name as any), id, cases));
    expect(SEEDS.filter((_, index) => verdicts[index]!.isPassed)).toEqual([]);
    if (name.startsWith('?')) return;
    const named = verdicts.map(({ slip }) => slip?.name);
    expect(named.filter((one) => one === name).length, named.join()).toBeGreaterThanOrEqual(
      0.8 * SEEDS.length,
    );
  });
});

describe('the harness', () => {
  const solving = (...lines: string[]) =>
    ['def solve(board, row, col):', ...lines.map((line) => `    ${line}`)].join('\n');

  it.each([
    [solving('return board[row][col'), { kind: 'syntax', line: 2 }],
    [
      solving('x = 1', 'return bord'),
      { kind: 'error', name: 'NameError', line: 3, text: expect.stringContaining("'board'") },
    ],
    [solving('return board[9][0]'), { kind: 'error', name: 'IndexError', line: 2 }],
    [solving('return input()'), { kind: 'error', name: 'EOFError' }],
    [solving('exit()'), { kind: 'error', line: 2 }],
    [solving('return solve(board, row, col)'), { kind: 'error', name: 'RecursionError' }],
    [solving('while True: pass'), { kind: 'steps', line: 2 }],
    [solving('while True:', '    try: row += 1', '    except: pass'), { kind: 'steps' }],
    ['while True: pass', { kind: 'steps', line: 1 }],
    ['def answer(board): pass', { kind: 'no-function' }],
    ['def solve(board): pass', { kind: 'no-function' }],
  ])('names the fault in %j', (source, fault) => {
    expect(runOn(source, 'cell').fault).toMatchObject(fault);
  });

  it('keeps what is printed apart from the answer, up to a limit', () => {
    const { answer, printed } = runOn(solving('for _ in range(9999): print("año")', 'return 1'), 'cell');
    expect([answer, printed.length, printed.slice(0, 8)]).toEqual(['1', 5000, 'año\naño\n']);
  });

  it('records each line with the cells that it read and set, in copies of the grid too', () => {
    const source = solving(
      'copy = [line[:] for line in board]',
      'held = copy[row][col]',
      'board[-1][-1] = 7',
      'return held',
    );
    const steps = runOn(source, 'cell', undefined, true).steps.filter(({ line }) => line > 2);
    expect(steps.map(({ line, reads, writes }) => [line, reads, writes])).toEqual([
      [3, [8], []],
      [4, [], [[24, '7']]],
      [5, [], []],
    ]);
    expect(steps[0]!.variables).toEqual([
      ['row', '1'],
      ['col', '3'],
      ['held', '-1'],
    ]);
  });

  it.each(TASK_IDS)('gives the same answer to %s while it records', (id) => {
    const [one] = dealCases(TASKS[id], 'recorded');
    expect(runOn(SOLUTIONS[id].right, id, one, true).answer).toBe(runOn(SOLUTIONS[id].right, id, one).answer);
  });
});
