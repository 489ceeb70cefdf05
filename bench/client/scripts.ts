import { gzipSync } from 'node:zlib';
import { publishPuzzle } from '../../client/src/headless';
import { sampleDraft } from '../../shared/src/activities/hunt/testing/sample';
import { ACTIVITY_NAMES, lessonRulesOf } from '../../shared/src/activities/rules';
import type { LessonRound } from '../../shared/src/room/class/lessons/lesson';
import { READY_HUNT } from '../../shared/src/room/class/lessons/ready-lessons';
import { openTerm } from '../../e2e/support/desk';
import { openClass } from './class';
import { hostPath, verdict, type Rig, type Row } from './rig';

const TARGET_KB = 100;
/** Of the catalogues, this one takes most bytes. */
const LONGEST_LANGUAGE = 'uk-UA';

/** Each way in: its name, its address, and something that shows once it can be used. */
async function waysIn(rig: Rig): Promise<(readonly [string, string, string])[]> {
  const draft = sampleDraft();
  const link = await publishPuzzle(rig.server.url, draft);
  if (!link.ok) throw new Error(link.refusal.code);
  const waiting = await openClass(rig, READY_HUNT);
  waiting.host.close();
  const term = await openTerm(rig.server, ['Ana']);
  const { key } = (await term.teacher.ask('desk/show-key')) as { key: string };
  const late = [];
  // The tasks bring an editor and Python, and have no such limit.
  const rounds = ACTIVITY_NAMES.filter((name) => name !== 'code').flatMap(
    (name) => lessonRulesOf(name)?.fresh ?? [],
  ) as LessonRound[];
  for (const round of rounds) {
    const { ticket, host, start } = await openClass(rig, round);
    await start();
    host.close();
    late.push([`A pupil, late for ${round.activity}`, `/r/${ticket.code}`, '[role=grid]'] as const);
  }
  return [
    ['Home', '/', 'h1'],
    ['A builder', hostPath(await rig.room('build', { draft })), '[role=grid]'],
    ['Playing with friends', hostPath(await rig.room('lounge', {})), '[data-cup]'],
    ['A hunt', hostPath(await rig.room('hunt', { source: { kind: 'draft', draft } })), '[type=radio]'],
    ['A crossword', hostPath(await rig.room('crossword', {})), '[type=radio]'],
    ['A word run', hostPath(await rig.room('wordrun', {})), 'details'],
    ['A race', hostPath(await rig.room('race', {})), '[type=radio]'],
    ['A designer', hostPath(await rig.room('design', {})), '[role=grid]'],
    ['A play link', `/p/${link.value.id}`, '[data-status]'],
    ['Today’s board', '/today/board', '[role=grid]'],
    ['Today’s words', '/today/words', '[role=grid]'],
    ['Today’s crossword', '/today/crossword', '[role=grid]'],
    ['A level', '/trail/1', '[role=grid]'],
    ['The solver', '/solve', 'textarea'],
    ['Hosting a class', '/class', 'h1'],
    ['The dashboard', hostPath(waiting.ticket), '[data-code]'],
    ['The projector', `/r/${waiting.ticket.code}/projector`, '[data-code]'],
    ['A pupil', `/r/${waiting.ticket.code}`, '.hall'],
    ['A gradebook', `/desk#key=${key}`, '[data-class-code]'],
    ['A pupil’s own page', `/c#card=${term.pupils[0]?.card}`, 'h1:has-text("Ana")'],
    ...late,
  ];
}

export async function measureScripts(rig: Rig): Promise<Row[]> {
  const rows: Row[] = [];
  let hostsStorage = '{}';
  for (const [name, path, selector] of await waysIn(rig)) {
    const page = await rig.newPage(LONGEST_LANGUAGE);
    // A room fetches its other screens a while after it opens. Dropping long timers leaves that out of the count.
    await page.addInitScript(() => {
      const soon = window.setTimeout;
      Object.assign(window, { setTimeout: (run: () => void, ms = 0) => (ms < 1000 ? soon(run, ms) : 0) });
    });
    if (path.endsWith('projector')) await page.addInitScript(`Object.assign(localStorage, ${hostsStorage})`);
    const scripts: Promise<Buffer>[] = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.body()));
    await page.goto(path);
    await page.waitForSelector(selector, { state: 'attached' });
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(500);
    hostsStorage = await page.evaluate(() => JSON.stringify(localStorage));
    const kB = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
    rows.push({ 'Way in': name, Files: scripts.length, kB, [`≤ ${TARGET_KB} kB`]: verdict(kB <= TARGET_KB) });
    await page.close();
  }
  return rows;
}
