import type { Form } from './answers';
import type { Task } from './task';

// A starter reads the input and prints the answers, so that a student writes only `solve`.

export const STARTER_FILES = { cpp: 'main.cpp', python: 'main.py', java: 'Main.java' } as const;
export type StarterLanguage = keyof typeof STARTER_FILES;

/** The comments in a starter, in the student's language. */
export interface StarterWording {
  readonly statement: string;
  readonly yourCode: string;
  readonly rest: string;
}

/** What `solve` gives back. */
type Result = 'number' | 'numbers' | 'text' | 'truth' | 'grid';

const RESULTS: Readonly<Record<Form, Result>> = {
  number: 'number',
  cell: 'numbers',
  pairs: 'numbers',
  span: 'numbers',
  moves: 'text',
  'yes-no': 'truth',
  grid: 'grid',
};

const COMMENT_WIDTH = 76;

export function gridName({ cells }: Task): string {
  return cells === 'tiles' ? 'board' : cells === 'codes' ? 'codes' : 'grid';
}

export function isText(arg: Task['args'][number]): boolean {
  return arg === 'moves' || arg === 'word';
}

function comment(mark: string, text: string): string {
  const lines = text.replaceAll('`', '').match(new RegExp(`\\S.{0,${COMMENT_WIDTH}}(?=\\s|$)`, 'g')) ?? [];
  return lines.map((line) => `${mark} ${line}`).join('\n');
}

/** The one function that a student writes in the page. */
export function pythonFunction(task: Task, yourCode: string): string {
  const grid = gridName(task);
  const blank = {
    number: '0',
    cell: 'row, col',
    pairs: '[]',
    span: 'None',
    moves: '""',
    'yes-no': 'False',
    grid,
  }[task.form];
  return `def solve(${[grid, ...task.args].join(', ')}):
    rows = len(${grid})
    cols = len(${grid}[0])
    # ${yourCode}

    return ${blank}
`;
}

function python(task: Task, { statement, yourCode, rest }: StarterWording): string {
  const grid = gridName(task);
  const cell = task.cells === 'letters' ? 'next(words)' : 'int(next(words))';
  const reads = task.args.map((arg) => `\n    ${arg} = ${isText(arg) ? 'next(words)' : 'int(next(words))'}`);
  const print = {
    number: 'print(answer)',
    cell: 'print(*answer)',
    pairs: 'print(*[number for pair in answer for number in pair])',
    span: 'print(*(answer or ["none"]))',
    moves: 'print(answer or "-")',
    'yes-no': 'print("yes" if answer else "no")',
    grid: 'print(*["".join(map(str, line)) for line in answer])',
  }[task.form];
  return `${comment('#', statement)}
import sys


${pythonFunction(task, yourCode)}

# ${rest}
words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows, cols = int(next(words)), int(next(words))
    ${grid} = [[${cell} for _ in range(cols)] for _ in range(rows)]${reads.join('')}
    answer = solve(${[grid, ...task.args].join(', ')})
    ${print}
    sys.stdout.flush()
`;
}

function cpp(task: Task, { statement, yourCode, rest }: StarterWording): string {
  const grid = gridName(task);
  const gridOf = (cell: string): string => `vector<vector<${cell}>>`;
  const cell = task.cells === 'letters' ? 'char' : 'int';
  const typed = task.args.map((arg) => `${isText(arg) ? 'string' : 'int'} ${arg}`);
  const [result, blank, print] = {
    number: ['int', '0', 'cout << answer;'],
    numbers: [
      'vector<int>',
      task.form === 'cell' ? '{row, col}' : '{}',
      `for (int number : answer) cout << number << ' ';${task.form === 'span' ? '\n        if (answer.empty()) cout << "none";' : ''}`,
    ],
    text: ['string', '""', 'cout << (answer.empty() ? "-" : answer);'],
    truth: ['bool', 'false', 'cout << (answer ? "yes" : "no");'],
    grid: [
      gridOf(task.cells === 'tiles' ? 'int' : 'char'),
      task.cells === 'codes' ? `${gridOf('char')}(rows, vector<char>(cols, '?'))` : grid,
      `for (auto &line : answer) {
            for (auto cell : line) cout << cell;
            cout << ' ';
        }`,
    ],
  }[RESULTS[task.form]];
  return `${comment('//', statement)}
#include <iostream>
#include <string>
#include <vector>
using namespace std;

${result} solve(${[`${gridOf(cell)} ${grid}`, ...typed].join(', ')}) {
    int rows = ${grid}.size();
    int cols = ${grid}[0].size();
    // ${yourCode}

    return ${blank};
}

// ${rest}
int main() {
    int cases, rows, cols;
    cin >> cases;
    while (cases-- > 0 && cin >> rows >> cols) {
        ${gridOf(cell)} ${grid}(rows, vector<${cell}>(cols));
        for (auto &line : ${grid})
            for (auto &cell : line) cin >> cell;${typed.map((arg) => `\n        ${arg};\n        cin >> ${arg.split(' ')[1]};`).join('')}
        ${result} answer = solve(${[grid, ...task.args].join(', ')});
        ${print}
        cout << endl;
    }
}
`;
}

function java(task: Task, { statement, yourCode, rest }: StarterWording): string {
  const grid = gridName(task);
  const [cell, read] = task.cells === 'letters' ? ['char', 'in.next().charAt(0)'] : ['int', 'in.nextInt()'];
  const typed = task.args.map((arg) => `${isText(arg) ? 'String' : 'int'} ${arg}`);
  const args = task.args.map((arg) => (isText(arg) ? 'in.next()' : 'in.nextInt()'));
  const printed = task.cells === 'tiles' ? 'int' : 'char';
  const [result, blank, print] = {
    number: ['int', '0', 'System.out.print(answer);'],
    numbers: [
      'int[]',
      `new int[] {${task.form === 'cell' ? 'row, col' : ''}}`,
      `for (int number : answer) System.out.print(number + " ");${task.form === 'span' ? '\n            if (answer.length == 0) System.out.print("none");' : ''}`,
    ],
    text: ['String', '""', 'System.out.print(answer.isEmpty() ? "-" : answer);'],
    truth: ['boolean', 'false', 'System.out.print(answer ? "yes" : "no");'],
    grid: [
      `${printed}[][]`,
      task.cells === 'codes' ? 'new char[rows][cols]' : grid,
      `for (${printed}[] line : answer) {
                for (${printed} cell : line) System.out.print(cell);
                System.out.print(" ");
            }`,
    ],
  }[RESULTS[task.form]];
  return `${comment('//', statement)}
import java.util.Scanner;

public class Main {
    static ${result} solve(${[`${cell}[][] ${grid}`, ...typed].join(', ')}) {
        int rows = ${grid}.length;
        int cols = ${grid}[0].length;
        // ${yourCode}

        return ${blank};
    }

    // ${rest}
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int cases = in.nextInt(); cases > 0; cases--) {
            int rows = in.nextInt(), cols = in.nextInt();
            ${cell}[][] ${grid} = new ${cell}[rows][cols];
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) ${grid}[r][c] = ${read};
            ${result} answer = solve(${[grid, ...args].join(', ')});
            ${print}
            System.out.println();
        }
    }
}
`;
}

/** A whole program. */
export function starterFor(task: Task, language: StarterLanguage, wording: StarterWording): string {
  return { cpp, python, java }[language](task, wording);
}
