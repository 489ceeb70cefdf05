import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { STARTER_FILES, type StarterLanguage } from '@gridhall/shared/tasks/starters';
import type { TaskId } from '@gridhall/shared/tasks/tracks';
import { afterAll, expect, it } from 'vitest';
import { runGridhall } from '../cli/run';
import { SOLUTIONS } from '../tasks/solutions';

const root = mkdtempSync(join(tmpdir(), 'gridhall-starters-'));
afterAll(() => rmSync(root, { recursive: true }));

/** Takes a starter from the command, edits it, builds it, and has the command judge it. */
async function judged(id: TaskId, language: StarterLanguage, edit: (starter: string) => string) {
  const file = join(mkdtempSync(join(root, id)), STARTER_FILES[language]);
  writeFileSync(file, edit((await runGridhall(['code', id, '--starter', language])).stdout));
  if (language === 'cpp') await promisify(execFile)('g++', ['-std=c++11', '-o', `${file}.out`, file]);
  const program = { cpp: [`${file}.out`], python: ['python3', file], java: ['java', file] }[language];
  const { code, stdout } = await runGridhall([
    'code',
    id,
    '--seed',
    '1',
    '--seconds',
    '60',
    '--json',
    '--',
    ...program,
  ]);
  return { code, ...JSON.parse(stdout) };
}

const withBody = (body: string) => (starter: string) =>
  starter.replace(/\/\/ Your code goes here\.\s+return .*;/, body);

const STEP = `row += (move == 'D') - (move == 'U'); col += (move == 'R') - (move == 'L');`;

const CPP: Partial<Record<TaskId, string>> = {
  score: `int score = 0;
    for (char move : moves) {
      ${STEP}
      score += 10 * board[row][col];
      if (board[row][col] == 1) board[row][col] = 0;
    }
    return score;`,
  route: `string best; int top = 0;
    for (int code = 0; code < 1 << 2 * budget; code++) {
      auto left = board; string moves; int score = 0, r = row, c = col;
      for (int step = 0; step < budget; step++) {
        char move = "UDLR"[code >> 2 * step & 3];
        ${STEP.replace('row', 'r').replace('col', 'c')}
        if (r < 0 || r >= rows || c < 0 || c >= cols) break;
        moves += move; score += 10 * left[r][c];
        if (left[r][c] == 1) left[r][c] = 0;
        if (score > top) { top = score; best = moves; }
      }
    }
    return best;`,
  gaps: `vector<int> gaps;
    for (int r = 0; r < rows; r++) {
      int size = 0, start = 0, run = 0;
      for (int c = 0; c < cols; c++) {
        run = grid[r][c] == '_' ? run + 1 : 0;
        if (run > size) { size = run; start = c - run + 2; }
      }
      gaps.push_back(size); gaps.push_back(start);
    }
    return gaps;`,
  find: `int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0}, n = word.size();
    for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) for (int way = 0; way < 4; way++) {
      int er = r + dr[way] * (n - 1), ec = c + dc[way] * (n - 1), i = 0;
      if (er < 0 || er >= rows || ec < 0 || ec >= cols) continue;
      while (i < n && codes[r + dr[way] * i][c + dc[way] * i] == word[i]) i++;
      if (i == n) return {r, c, er, ec};
    }
    return {};`,
};

it.concurrent.each(Object.entries(CPP))('a C++ program passes %s', async (id, body) => {
  expect(await judged(id as TaskId, 'cpp', withBody(body))).toMatchObject({
    code: 0,
    passed: true,
    right: 20,
  });
});

it.concurrent('a C++ program that leaves its gems on the board is told so', async () => {
  const body = CPP.score!.replace('= 0;\n    }', '= 1;\n    }');
  expect(await judged('score', 'cpp', withBody(body))).toMatchObject({ code: 1, slip: 'gem-twice' });
});

it.concurrent('a Java program passes decode', async () => {
  const body = `char[][] letters = new char[rows][cols];
    for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) letters[r][c] = (char) codes[r][c];
    return letters;`;
  expect(await judged('decode', 'java', withBody(body))).toMatchObject({ code: 0, passed: true });
});

it.concurrent.each(Object.entries(SOLUTIONS))(
  'the Python starter for %s passes with its function written',
  async (id, { right }) => {
    const edit = (starter: string) => starter.replace('# The rest', `${right}\n# The rest`);
    expect(await judged(id as TaskId, 'python', edit)).toMatchObject({ code: 0, passed: true });
  },
);

// Between them these have every kind of cell, own line and answer.
const SHAPES = ['cell', 'move', 'update', 'nearest', 'fit', 'across', 'gaps', 'decode', 'find'] as const;

it.concurrent.each(
  SHAPES.flatMap(
    (id) =>
      [
        [id, 'cpp'],
        [id, 'java'],
      ] as const,
  ),
)('the %s starter in %s runs as it is, and fails', async (id, language) => {
  expect(await judged(id, language, (starter) => starter)).toMatchObject({
    code: 1,
    passed: false,
    fault: null,
  });
});
