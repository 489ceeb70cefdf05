import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from '@playwright/test';
import { until } from '../client/src/headless';
import { runGridhall } from './cli/run';
import { expectAccessible, SCREENS } from './support/accessible';
import { crowd, hostLesson, moveOn, openProjector } from './support/classroom';
import { openTerm } from './support/desk';
import { lessonOf } from './support/pupils';
import { button, dialog, saved } from './support/room';
import { check, rightOutput, tasksRound } from './support/tasks';
import { expect, test } from './support/test';
import { SOLUTIONS, wrongSolution } from './tasks/solutions';

const editor = (page: Page) => page.getByRole('textbox', { name: /^Your Python/ });
const remark = (page: Page) => page.locator('.remark');
const SLOW = { timeout: 90_000 };

async function write(page: Page, source: string) {
  await expect(page.locator('[data-python=ready]')).toBeVisible(SLOW);
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
}

async function run(page: Page, source: string, name: string | RegExp = 'Run the example') {
  await write(page, source);
  await button(page, name).click();
}

test('a student sees a slip on the grid, survives endless loops, mends it, and gets the mark @firefox @long', async ({
  server,
  visitor,
}) => {
  const term = await openTerm(server, ['Ana']);
  const lesson = lessonOf([tasksRound(['score'])]);
  const { code } = await term.ask('set-lesson', { lesson, dueAt: Date.now() + 86_400_000 });
  const student = await visitor(`/c#card=${term.pupils[0]!.card}`);
  await expect(student.getByRole('heading', { name: /Ana/ })).toBeVisible();
  await student.goto(`/r/${code}`);
  await button(student, 'Start').click();
  expect(await student.evaluate(() => isSecureContext)).toBe(false);

  await run(student, wrongSolution('score', 'gem-twice'), /^Check on 20/);
  await expect(remark(student)).toContainText(/Case \d+: you gave -?\d+, and it is -?\d+\./);
  const [, row, col] = /comes back to board\[(\d)\]\[(\d)\]/
    .exec(await remark(student).innerText())!
    .map(Number);
  await expect(student.locator(`[data-row="${row! + 1}"][data-col="${col! + 1}"]`)).toHaveAttribute(
    'aria-label',
    'gem',
  );
  await expect(student.locator('.ruler.top span').first()).toHaveText('0');
  await expect(student.locator('[data-sketch=right] polyline')).toBeAttached();

  for (let step = 0; step < 5; step++) await button(student, 'One step on').click();
  await expect(student.locator('.cm-line.lit')).toContainText('if board[row][col] == 1:');
  await expect(student.locator('[data-step]')).toContainText(/score\s=\s0/);
  const at = await student.locator('[data-at]').getAttribute('data-at');
  await expect(student.locator('[data-lit]')).toHaveAttribute('data-lit', at!);

  const lecturer = await visitor(`/desk#key=${(await term.teacher.ask('desk/show-key')).key}`);
  await expect(lecturer.locator('[data-class-code]')).toBeVisible();
  await lecturer.goto(`/r/${code}`);
  await expect(lecturer.locator('[data-overview]')).toContainText(
    'Commonest slip: A gem counted twice (1 student)',
  );
  await button(lecturer.locator('[data-overview]'), 'Ana').click();
  await expect(dialog(lecturer).locator('pre')).toHaveText(wrongSolution('score', 'gem-twice'));

  await run(
    student,
    'def solve(board, row, col, moves):\n    print("<b>in</b>")\n    while True:\n        row += 0\n',
  );
  await expect(remark(student)).toContainText('after 1,000,000 steps', SLOW);
  await expect(student.locator('figure pre')).toHaveText('<b>in</b>');
  await run(student, 'def solve(board, row, col, moves):\n    return 10**10**10\n');
  // The page still answers while Python doesn't.
  await student.getByText('Hint', { exact: true }).click();
  await expect(student.getByText('A route can come back to a cell.')).toBeVisible();
  await expect(remark(student)).toContainText('Stopped after 15 seconds', SLOW);

  await write(student, SOLUTIONS.score.right);
  await student.reload();
  await expect(editor(student)).toContainText('board[row][col] = 0');
  await button(student, /^Check on 20/).click();
  await expect(remark(student)).toContainText('Passed!', SLOW);
  await lecturer.goto(`/desk/${term.classId}`);
  await expect(lecturer.getByRole('row', { name: /Ana/ }).first()).toContainText('100');
  term.close();
});

test('a program reaches no seat, cookie, storage or network @firefox', async ({ server, browser }) => {
  const heard: string[] = [];
  const listener = createServer((request, response) => {
    heard.push(request.url!);
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' }).end();
  });
  await new Promise<void>((resolve) => listener.listen(0, '127.0.0.1', resolve));
  server.onDispose(() => listener.close());
  const other = `127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const own = `http://classroom.test:${server.port}`;

  // Not a `visitor`, since the browser rightly logs each refusal as an error.
  const page = await browser.newPage();
  await page.goto(`${own}/code`);
  const program = `import js, asyncio, builtins
from pyodide.code import run_js

def fetch(url):
    request = js.XMLHttpRequest.new()
    request.open("GET", url, False)
    request.send()

async def later():
    for name, act in [
        ("fetch", lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "http://${other}/fetch")),
        ("storage", lambda: js.navigator.storage.getDirectory()),
    ]:
        try:
            await act()
            builtins.late.append(name + " REACHED")
        except Exception:
            builtins.late.append(name + " refused")

def solve(board, row, col):
    if hasattr(builtins, "late"):
        print(*builtins.late[:2])
        return 1
    builtins.late = []
    asyncio.ensure_future(later())
    print("origin", js.origin)
    js.WebSocket and attempt(lambda: js.WebSocket.new("ws://${other}/socket"))
    for name, act in [
        ("page", lambda: js.parent.document),
        ("cookie", lambda: js.document.cookie),
        ("localStorage", lambda: js.localStorage.length),
        ("indexedDB", lambda: js.indexedDB.open("x")),
        ("eval", lambda: run_js("1")),
        ("server", lambda: fetch("${own}/healthz")),
        ("network", lambda: fetch("http://${other}/request")),
    ]:
        print(name, attempt(act))
    return 0

def attempt(act):
    try:
        act()
        return "REACHED"
    except Exception:
        return "refused"
`;
  await run(page, program);
  const refused = ['page', 'cookie', 'localStorage', 'indexedDB', 'eval', 'server', 'network'];
  await expect(page.locator('figure pre')).toHaveText(
    ['origin null', ...refused.map((name) => `${name} refused`)].join('\n'),
  );
  await expect(async () => {
    await button(page, 'Run the example').click();
    await expect(page.locator('figure pre')).toHaveText('fetch refused storage refused', { timeout: 1000 });
  }).toPass();

  // The listener does hear a request that is allowed.
  await fetch(`http://${other}/control`);
  expect(heard).toEqual(['/control']);
  const policy = (await fetch(server.url)).headers.get('content-security-policy');
  expect(policy).not.toMatch(/wasm|blob:.*script|unsafe-eval/);
  await page.context().close();
});

test('alone on a phone with an old browser: a file, the command, and back again from the home page', async ({
  server,
  visitor,
}) => {
  const fetched: string[] = [];
  const page = await visitor('/', {
    ...SCREENS['the smallest phone'],
    async before(page) {
      page.on('request', (request) => fetched.push(request.url()));
      await page.addInitScript('delete window.WebAssembly');
    },
  });
  await button(page, 'Learn to code').tap();
  await expect(page.getByRole('alert')).toContainText('can’t run Python');
  await button(page, 'My compiler, by file').tap();
  await page.getByLabel(/^Paste its output/).fill('1');
  await button(page, 'Check this output').tap();
  await expect(page.getByRole('alert')).toContainText('Download new cases first');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download new cases').tap(),
  ]);
  const output = rightOutput('cell', readFileSync(await download.path(), 'utf8')).replaceAll('\n', '\r\n');
  // As PowerShell's > saves it.
  const buffer = Buffer.from(`\ufeff${output}\r\n`, 'utf16le');
  await page.locator('[data-output]').setInputFiles({ name: 'output.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByLabel(/^Paste its output/)).toHaveValue(/^(-?[01]\n){20}$/);
  await button(page, 'Check this output').tap();
  await expect(remark(page)).toContainText('Passed!');
  await expectAccessible(page, 'by file');

  await button(page, 'Next task').tap();
  await page.getByLabel('How to run your program').selectOption('terminal');
  const [, link] = /--link "(.+?)"/.exec(await page.getByLabel('The command').inputValue())!;
  const command = [
    'code',
    'gems',
    '--link',
    link!.replace('classroom.test', '127.0.0.1'),
    '--',
    process.execPath,
    '-e',
  ];
  expect((await runGridhall([...command, 'console.log("99\\n".repeat(20))'])).code).toBe(1);
  await expect(remark(page)).toContainText('Case 1: you gave 99');
  await expectAccessible(page, 'by command');

  await page.goto('/');
  await button(page, 'Learn to code').tap();
  await expect(button(page, '1. Read a cell, passed')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Count the gems' })).toBeVisible();
  expect(fetched.filter((url) => url.startsWith(`http://classroom.test:${server.port}/python/`))).toEqual([]);
});

test('a contest: the lecturer enters too, and the projector plays the best against par @long', async ({
  server,
  visitor,
}) => {
  const lecturer = await visitor('/', SCREENS['a desktop']);
  const code = await hostLesson(lecturer, lessonOf([tasksRound(['route'], { isContest: true })]));
  const projector = await openProjector(lecturer);
  const [student] = await crowd(server, code, 1);
  await button(lecturer, /^Start/)
    .first()
    .click();
  await until(student!, ({ view }) => (view!.table.view as any)?.contest?.par);
  await check(student!, 'route', () => '-\n'.repeat(20), true);
  await expect(lecturer.locator('[data-overview]')).toContainText('0 of 1 passed');
  await expectAccessible(lecturer, 'the overview');

  await button(lecturer, 'Enter my own program').click();
  await lecturer.getByLabel('My one entry').check();
  await run(lecturer, 'def solve(board, row, col, budget):\n    return board[9]\n', 'Enter the contest');
  await expect(remark(lecturer)).toContainText('Nothing was handed in.');
  await expect(lecturer.locator('.cm-line.fault')).toHaveText('    return board[9]');
  await expectAccessible(lecturer, 'Python in the page');
  await run(lecturer, SOLUTIONS.route.right, 'Enter the contest');
  const { par } = (student!.view!.table.view as any).contest;
  await expect(lecturer.getByText(`You have entered: ${par} points`)).toBeVisible(SLOW);
  await saved(lecturer);

  await button(lecturer, 'Back to the dashboard').click();
  await expect(button(lecturer, /^End/)).toBeVisible();
  await expect(button(lecturer, 'Finish the lesson')).toBeHidden();
  await moveOn(lecturer, 'End round');
  await expect(projector.getByText(/^Best of 2 entries/)).toBeVisible();
  await expect(projector.locator(`[data-contest="${par}"]`)).toHaveCount(2);
  await expect(projector.locator('[data-route]').first()).toHaveAttribute('data-route', /^[UDLR]+$/);
  await expectAccessible(projector, 'the contest');
});
