import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeProgramLink } from '@gridhall/shared/protocol/program-link';
import { expect, it, onTestFinished } from 'vitest';
import { until } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { Device, openTerm } from './desk';
import { lessonOf } from './pupils';
import type { TestServer } from './server';
import { rightOutput, tasksRound } from './tasks';

interface Rig {
  /** Requests go to each of these in turn, so that in a cluster some must be forwarded. */
  readonly servers: TestServer[];
  /** Everything that the database holds, as text. */
  stored(): string | Promise<string>;
}

/** Students' code and their programs' links, on either database. */
export function keepsTexts(start: () => Promise<Rig>) {
  async function openHomework() {
    const { servers, stored } = await start();
    const term = await openTerm(servers[0]!, ['Ana', 'Ben']);
    onTestFinished(term.close);
    const lesson = lessonOf([tasksRound(['cell', 'gems'])]);
    const { code } = await term.ask('set-lesson', { lesson, dueAt: Date.now() + 86_400_000 });
    const [ana, ben] = await Promise.all(
      term.pupils.map(async ({ id, device }) => {
        const session = await device.enter(code, term.classCode);
        session.send({ type: 'next-homework' });
        await until(session, ({ view }) => view!.table.activity === 'code');
        const { seat } = await device.ask('pupil/seat', { classCode: term.classCode, code });
        return { id, session, seat, member: session.view!.seat.member };
      }),
    );
    let turn = 0;
    const post = (path: string, body: object) =>
      new Device(servers[turn++ % servers.length]!).post(`live/${path}`, body);
    const texts = async (seat: string, member?: number) =>
      (await post(`texts?room=${code}`, { seat, member })).body;
    const link = (await post(`link?room=${code}`, { seat: ana!.seat })).body;
    const byLink = async (body: object) =>
      (await post(`program?id=${link.roomId}`, { token: link.token, ...body })).body;
    const { seat: teacherSeat } = await term.teacher.ask('desk/seat', { code });
    await term.teacher.enter(code);
    return { servers, stored, post, term, code, ana: ana!, ben: ben!, teacherSeat, texts, link, byLink };
  }

  it('keeps a student’s latest code for them and their teacher, and erases it with them', async () => {
    const { stored, term, ana, ben, teacherSeat, texts } = await openHomework();
    for (const text of ['# first draft', "# by Ana Quibble\0'; --"])
      ana.session.send({ type: 'keep-text', name: 'cell', text });
    await until(ana.session, ({ status }) => status === 'saved');
    const kept = [{ name: 'cell', text: "# by Ana Quibble\0'; --", savedAt: expect.any(Number) }];
    expect([await texts(ana.seat), await texts(teacherSeat, ana.member), await texts(ben.seat)]).toEqual([
      kept,
      kept,
      [],
    ]);
    expect(await texts(ben.seat, ana.member)).toEqual({ refusal: { code: 'host-only' } });

    await term.ask('merge-pupils', { pupil: ana.id, into: ben.id });
    await until(ana.session, ({ status }) => status !== 'saved');
    expect(await texts(ben.seat)).toEqual(kept);
    expect(await stored()).toContain('Quibble');
    await term.ask('delete-pupil', { pupil: ben.id });
    await expect.poll(stored).not.toContain('Quibble');
  });

  it('lets a link hand in an output, and do nothing else', async () => {
    const { term, code, ana, texts, link, byLink } = await openHomework();
    ana.session.close();
    await byLink({ command: { type: 'deal', task: 'cell' } });
    await expect.poll(async () => (await byLink({})).open[0].input).toBeTruthy();
    const [{ number, input }] = (await byLink({})).open;
    const view = await byLink({
      command: { type: 'hand-in', attempt: number, output: rightOutput('cell', input) },
    });
    expect([Object.keys(view), view.last.verdict.isPassed]).toEqual([['open', 'last'], true]);
    await expect.poll(term.marks).toMatchObject({ Ana: [50] });

    for (const body of [
      { command: { type: 'finish' } },
      { command: { type: 'delete' } },
      { text: { name: 'cell', text: '' } },
    ])
      expect((await byLink(body)).refusal.code).toBe('malformed');
    expect(await texts(link.token)).toEqual({ refusal: { code: 'unknown-link' } });
    expect(writeProgramLink('', link)).not.toContain(code);
    await term.ask('replace-card', { pupil: ana.id });
    expect(await byLink({})).toEqual({ refusal: { code: 'unknown-link' } });
  });

  it('gives the same link until a new one is asked for', async () => {
    const { code, ana, post, link, byLink } = await openHomework();
    expect((await post(`link?room=${code}`, { seat: ana.seat })).body).toEqual(link);
    const { token } = (await post(`link?room=${code}`, { seat: ana.seat, isNew: true })).body;
    expect([await byLink({}), await byLink({ token })]).toEqual([
      { refusal: { code: 'unknown-link' } },
      { open: [], last: null },
    ]);
  });

  it('takes a program’s output and source from the command, and spends no attempt on a crash', async () => {
    const { servers, ana, teacherSeat, texts, link, byLink } = await openHomework();
    const server = servers.at(-1)!;
    const source = join(server.dataDir, 'main.cpp');
    writeFileSync(source, Buffer.from('\ufeff// año\r\n', 'utf16le'));
    const run = (task: string, script: string) =>
      runGridhall([
        'code',
        task,
        '--link',
        writeProgramLink(server.url, link),
        '--source',
        source,
        '--',
        process.execPath,
        '-e',
        script,
      ]);

    expect((await run('gems', 'process.exit(3)')).stdout).toContain('Nothing was handed in.');
    expect((await byLink({})).last).toBeNull();
    expect(await run('gems', 'console.log("99\\n".repeat(20))')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Handed in.'),
    });
    expect(await texts(teacherSeat, ana.member)).toMatchObject([{ name: 'gems.file', text: '// año\r\n' }]);
    expect(await run('route', '')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("isn't in this round"),
    });
  });
}
