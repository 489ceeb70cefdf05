import type { SlipName } from '@gridhall/shared/tasks/task';
import type { TaskId } from '@gridhall/shared/tasks/tracks';

// Python as a beginner writes it. Each wrong solution is the right one with some text replaced.

type Edit = readonly [from: string, to: string];

interface Solutions {
  readonly right: string;
  /** By the slip that feedback should name. One that starts with "?" need only fail. */
  readonly wrong: { readonly [Name in SlipName | `?${string}`]?: readonly Edit[] };
}

const counting = (grid: string, value: string): Solutions => ({
  right: `def solve(${grid}):
    rows, cols = len(${grid}), len(${grid}[0])
    count = 0
    for r in range(rows):
        for c in range(cols):
            if ${grid}[r][c] == ${value}:
                count += 1
    return count
`,
  wrong: {
    'last-row': [['range(rows)', 'range(rows - 1)']],
    'last-col': [['range(cols)', 'range(cols - 1)']],
    'last-both': [
      ['range(rows)', 'range(rows - 1)'],
      ['range(cols)', 'range(cols - 1)'],
    ],
    'from-one': [
      ['range(rows)', 'range(1, rows)'],
      ['range(cols)', 'range(1, cols)'],
    ],
    square: [['range(cols)', 'range(rows)']],
    'first-row': [['range(rows)', 'range(1)']],
    'one-row': [['        for c', '        count = 0\n        for c']],
    '?swapped': [['[r][c]', '[c][r]']],
  },
});

const STEPS = 'STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}\n\n';
const WRONG_STEPS = {
  'swapped-moves': [['dr, dc = STEPS', 'dc, dr = STEPS']],
  'upside-down': [['"U": (-1, 0), "D": (1, 0)', '"U": (1, 0), "D": (-1, 0)']],
} as const;

const adding = (dr: string, dc: string, check: string): Solutions => ({
  right: `def solve(grid, row, col, word):
    rows, cols = len(grid), len(grid[0])
    r, c = row - 1, col - 1
    if ${check}:
        return grid
    for i in range(len(word)):
        grid[r${dr}][c${dc}] = word[i]
    return grid
`,
  wrong: {
    unchanged: [['] = word', '] == word']],
    'from-zero': [['row - 1, col - 1', 'row, col']],
    swapped: [['row - 1, col - 1', 'col - 1, row - 1']],
    'keeps-letters': [['        grid[', `        if grid[r${dr}][c${dc}] == "_": grid[`]],
    'cut-short': [
      [check, 'False'],
      ['        grid[', `        if r${dr} < rows and c${dc} < cols: grid[`],
    ],
    'exact-fit': [[' > ', ' >= ']],
    '?no check': [[check, 'False']],
    '?square': [['len(grid), len(grid[0])', dr ? 'len(grid[0]), len(grid[0])' : 'len(grid), len(grid)']],
  },
});

const finding = (ways: string, wrong: Solutions['wrong']): Solutions => ({
  right: `def solve(codes, word):
    rows, cols = len(codes), len(codes[0])
    n = len(word)
    for r in range(rows):
        for c in range(cols):
            for dr, dc in [${ways}]:
                er, ec = r + dr * (n - 1), c + dc * (n - 1)
                if 0 <= er < rows and 0 <= ec < cols:
                    if all(chr(codes[r + dr * i][c + dc * i]) == word[i] for i in range(n)):
                        return r, c, er, ec
    return None
`,
  wrong: {
    swapped: [['r, c, er, ec', 'c, r, ec, er']],
    'from-one': [['r, c, er, ec', 'r + 1, c + 1, er + 1, ec + 1']],
    'last-letter': [['range(n))', 'range(n - 1))']],
    '?last row': [['er < rows', 'er < rows - 1']],
    '?first column': [
      ['0 <= ec', '0 < ec'],
      ['range(cols)', 'range(1, cols)'],
    ],
    '?no decoding': [['chr(', '(']],
    ...wrong,
  },
});

const STRAIGHT = '(0, 1), (1, 0), (0, -1), (-1, 0)';
const BACKWARDS = {
  'ends-swapped': [['r, c, er, ec', 'min((r, c), (er, ec)), max((r, c), (er, ec))']],
  wraps: [['0 <= er < rows and 0 <= ec', '-rows <= er < rows and -cols <= ec']],
} as const;

export const SOLUTIONS: Record<TaskId, Solutions> = {
  cell: {
    right: 'def solve(board, row, col):\n    return board[row][col]\n',
    wrong: { swapped: [['[row][col]', '[col][row]']], 'from-one': [['[row][col]', '[row - 1][col - 1]']] },
  },
  gems: {
    ...counting('board', '1'),
    wrong: {
      ...counting('board', '1').wrong,
      'traps-too': [['== 1', '!= 0']],
      summed: [
        ['== 1', '!= 0'],
        ['+= 1', '+= board[r][c]'],
      ],
    },
  },
  move: {
    right: `${STEPS}def solve(board, row, col, moves):
    rows, cols = len(board), len(board[0])
    for move in moves:
        dr, dc = STEPS[move]
        if 0 <= row + dr < rows and 0 <= col + dc < cols:
            row, col = row + dr, col + dc
    return row, col
`,
    wrong: {
      ...WRONG_STEPS,
      'no-edges': [['0 <= row + dr < rows and 0 <= col + dc < cols', 'True']],
      'one-past': [
        ['< rows', '<= rows'],
        ['< cols', '<= cols'],
      ],
      'from-one': [
        ['0 <= row', '1 <= row'],
        ['0 <= col', '1 <= col'],
      ],
      square: [['< cols', '< rows']],
      swapped: [['return row, col', 'return col, row']],
      '?top edge': [['0 <= row', 'row']],
      '?left edge': [['0 <= col', 'col']],
    },
  },
  update: {
    right: `${STEPS}def solve(board, row, col, moves):
    for move in moves:
        dr, dc = STEPS[move]
        row, col = row + dr, col + dc
        if board[row][col] == 1: board[row][col] = 0
    return board
`,
    wrong: {
      ...WRONG_STEPS,
      unchanged: [['] = 0', '] == 0']],
      'trap-cleared': [['== 1', '!= 0']],
      'last-only': [['        if', '    if']],
      'last-move': [['in moves', 'in moves[:-1]']],
    },
  },
  score: {
    right: `${STEPS}def solve(board, row, col, moves):
    score = 0
    for move in moves:
        dr, dc = STEPS[move]
        row, col = row + dr, col + dc
        if board[row][col] == 1:
            score += 10
            board[row][col] = 0
        elif board[row][col] == -1:
            score -= 10
    return score
`,
    wrong: {
      ...WRONG_STEPS,
      'gem-twice': [['            board[row][col] = 0\n', '']],
      'trap-cleared': [['-= 10', '-= 10; board[row][col] = 0']],
      'last-move': [['in moves', 'in moves[:-1]']],
      swapped: [['[row][col]', '[col][row]']],
      '?never below zero': [['return score', 'return max(score, 0)']],
    },
  },
  nearest: {
    right: `def solve(board, row, col):
    best = None
    for r in range(len(board)):
        for c in range(len(board[0])):
            far = abs(r - row) + abs(c - col)
            if board[r][c] == 1 and (best is None or far < best[0]):
                best = (far, r - row, c - col)
    if best is None:
        return ""
    _, down, across = best
    return "R" * across + "L" * -across + "D" * down + "U" * -down
`,
    wrong: {
      'first-gem': [[' or far < best[0]', '']],
      'signed-distance': [['abs(', '(']],
      'straight-line': [['abs(r - row) + abs(c - col)', '(r - row) ** 2 + (c - col) ** 2']],
      'upside-down': [['"D" * down + "U"', '"U" * down + "D"']],
      'swapped-moves': [['_, down, across', '_, across, down']],
      '?no gem': [['    if best is None:\n        return ""\n', '']],
      '?last row': [['len(board))', 'len(board) - 1)']],
    },
  },
  route: {
    right: `${STEPS}def best(board, row, col, left):
    top = (0, "")
    if left == 0:
        return (0, "")
    for move, (dr, dc) in STEPS.items():
        r, c = row + dr, col + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]):
            held = board[r][c]
            if held == 1: board[r][c] = 0
            score, moves = best(board, r, c, left - 1)
            board[r][c] = held
            if score + 10 * held > top[0]:
                top = (score + 10 * held, move + moves)
    return top

def solve(board, row, col, budget):
    return best(board, row, col, budget)[1]
`,
    wrong: {
      'gem-twice': [['if held == 1', 'if False']],
      '?one move short': [['col, budget)[1]', 'col, budget - 1)[1]']],
      '?one move over': [['col, budget)[1]', 'col, budget + 1)[1]']],
      '?avoids traps': [['len(board[0]):', 'len(board[0]) and board[r][c] != -1:']],
      '?uses every move': [['top = (0, "")', 'top = (-999, "")']],
      '?nearest gem': [
        ['if score + 10 * held > top[0]:', 'if held != -1 and score + 10 * held * 9**left > top[0]:'],
        ['(score + 10 * held,', '(score + 10 * held * 9**left,'],
      ],
    },
  },
  blanks: counting('grid', '"_"'),
  fit: {
    right: `def solve(grid, row, col, word):
    r, c = row - 1, col - 1
    if c + len(word) > len(grid[0]):
        return False
    for i in range(len(word)):
        if grid[r][c + i] != "_" and grid[r][c + i] != word[i]:
            return False
    return True
`,
    wrong: {
      'from-zero': [['row - 1, col - 1', 'row, col']],
      swapped: [['row - 1, col - 1', 'col - 1, row - 1']],
      'same-letter': [[' and grid[r][c + i] != word[i]', '']],
      'no-clash': [['range(len(word))', 'range(0)']],
      'exact-fit': [[' > ', ' >= ']],
      'first-letter': [['    return True', '        return True']],
    },
  },
  across: adding('', ' + i', 'c + len(word) > cols'),
  down: adding(' + i', '', 'r + len(word) > rows'),
  gaps: {
    right: `def solve(grid):
    gaps = []
    for line in grid:
        size, start, run = 0, 0, 0
        for c, cell in enumerate(line + ["X"]):
            if cell == "_":
                run += 1
                continue
            if run > size:
                size, start = run, c - run + 1
            run = 0
        gaps.append((size, start))
    return gaps
`,
    wrong: {
      'from-zero': [['c - run + 1', 'c - run']],
      'last-tie': [['run > size', 'run and run >= size']],
      'last-run': [[' + ["X"]', '']],
      'first-run': [['run > size', 'run and not size']],
      'full-row': [['0, 0, 0', '0, 1, 0']],
      'run-end': [['c - run + 1', 'c']],
    },
  },
  decode: {
    right: `def solve(codes):
    rows, cols = len(codes), len(codes[0])
    return [[chr(codes[r][c]) for c in range(cols)] for r in range(rows)]
`,
    wrong: {
      swapped: [['c in range(cols)] for r in range(rows)', 'r in range(rows)] for c in range(cols)']],
      'one-case': [['[c])', '[c]).lower()']],
      'next-letter': [['[c])', '[c] + 1)']],
      '?square': [['range(cols)', 'range(rows)']],
    },
  },
  'find-across': finding('(0, 1)', {
    'end-past': [['r, c, er, ec', 'r, c, er, ec + 1']],
    'exact-fit': [['ec < cols', 'ec < cols - 1']],
  }),
  find: finding(STRAIGHT, {
    ...BACKWARDS,
    'forwards-only': [[', (0, -1), (-1, 0)', '']],
    'across-only': [[STRAIGHT, '(0, 1), (0, -1)']],
    '?never up': [[', (-1, 0)', '']],
  }),
  'find-eight': finding(`${STRAIGHT}, (1, 1), (-1, -1), (1, -1), (-1, 1)`, {
    ...BACKWARDS,
    'no-diagonals': [[', (1, 1), (-1, -1), (1, -1), (-1, 1)', '']],
    'one-diagonal': [[', (1, -1), (-1, 1)', '']],
    '?one way missed': [[', (-1, 1)', '']],
  }),
};

export function wrongSolution(id: TaskId, name: keyof Solutions['wrong']) {
  const { right, wrong } = SOLUTIONS[id];
  return wrong[name]!.reduce((source, [from, to]) => {
    if (!source.includes(from)) throw new Error(`${id}, ${name}: nothing to replace for ${from}`);
    return source.replaceAll(from, to);
  }, right);
}
