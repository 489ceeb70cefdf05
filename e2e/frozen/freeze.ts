// Plays every activity and a class on the built server, and freezes the result as a new fixture.
// Run it once for each release that stores anything new: npx tsx e2e/frozen/freeze.ts NAME
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sampleDraft } from '@gridhall/shared/activities/hunt/testing/sample';
import { lessonRulesOf } from '@gridhall/shared/activities/rules';
import { range } from '@gridhall/shared/core/lists';
import { READY_HUNT, READY_RACE } from '@gridhall/shared/room/class/lessons/ready-lessons';
import { STARTER_BOARD } from '@gridhall/shared/traps/board';
import Database from 'libsql';
import { newSecret, publishPuzzle, until, type Session } from '../../client/src/headless';
import { runGridhall } from '../cli/run';
import { begun, classSeatOf, find, lessonOf, tableOf, UNTIMED_HUNT } from '../support/pupils';
import { post } from '../support/requests';
import { settled } from '../support/wait';
import { keepTerm } from './keep-term';
import { cupUnderWay, otherGames } from './other-games';
import { forceSnapshot, open, rooms, server } from './stage';

const folder = join(import.meta.dirname, 'fixtures', process.argv[2] ?? '');
if (!process.argv[2] || existsSync(folder))
  throw new Error('Name a new fixture. An old one is never made again.');

const [READY_BUILD, READY_DESIGN] = [lessonRulesOf('build')!.fresh, lessonRulesOf('design')!.fresh];

function addWords(session: Session, ...labels: string[]) {
  for (const [row, label] of labels.entries())
    session.play({
      type: 'add',
      id: newSecret(6),
      label,
      placement: { row, col: 0, direction: 'E' },
      onMisfit: 'keep',
    });
}

function paintBoard(session: Session) {
  session.play({ type: 'load', board: STARTER_BOARD, moves: 12 });
  session.play({ type: 'paint', cells: [{ row: 0, col: 4 }], paint: 'wall' });
}

/** Two moves that any round on the starter board allows, or a plan of them. */
async function race(session: Session) {
  await begun(session, 'race');
  if (tableOf(session).settings.mode === 'plan') session.play({ type: 'plan', text: 'DR', ready: true });
  else
    for (const move of ['D', 'R'] as const)
      session.play({ type: 'step', from: (session.view!.seat.view as any).own.at, move });
  await settled(session);
}

async function build() {
  const [host, friend] = await open('build', 'build', { language: 'es' });
  friend.send({ type: 'set-profile', profile: { name: 'Íñigo' } });
  for (const index of range(3)) friend.play({ type: 'place', id: `absent${index}`, placement: null } as any);
  addWords(host, 'año', 'murciélago');
  host.play({
    type: 'add-list',
    id: 'list',
    title: 'Años & <días>',
    entries: [{ label: 'día', clue: '24 horas' }],
  });
  host.play({ type: 'configure', settings: { message: 'hola', shape: 'circle' } });
  host.play({ type: 'arrange' });
  await settled(host, friend);
  await until(host, () => tableOf(host).arranger === null);
  friend.play({ type: 'add', id: 'last', label: 'último', placement: null, onMisfit: 'keep' });
  host.send({ type: 'set-lock', locked: true });
}

async function hunt(name: string, mode: string, isEnded: boolean) {
  const [host, friend] = await open(name, 'build', {});
  addWords(host, 'volcano', 'lava', 'crater');
  host.start('hunt', { source: { kind: 'table' }, settings: { mode, timeLimit: null }, begin: true } as any);
  await Promise.all([begun(host, 'hunt'), begun(friend, 'hunt')]);
  find(host, 'volcano');
  friend.play({ type: 'hint', word: 0, step: 1 });
  find(friend, 'lava');
  await settled(host, friend);
  if (isEnded) host.play({ type: 'end' });
}

async function design() {
  const [host] = await open('design', 'design', {});
  paintBoard(host);
  await until(host, () => tableOf(host).reviewed?.course.board.tiles.includes('wall'));
}

async function finishedRace(mode: string) {
  const [host, friend] = await open(`race-${mode}`, 'race', {
    settings: { mode, bots: ['easy'] },
    board: STARTER_BOARD,
  });
  host.play({ type: 'begin' });
  await Promise.all([race(host), race(friend)]);
  if (tableOf(host).phase !== 'over') host.play({ type: 'end' });
  await until(host, () => tableOf(host).phase === 'over');
  if (mode !== 'scramble') await until(host, ({ view }) => (view!.seat.view as any).records.at(-1).review);
}

/** In the second round of a series, with nothing left that would move by itself. */
async function raceUnderWay(mode: string) {
  const settings = { mode, rounds: 3, timeLimit: null };
  const [host, friend] = await open(`race-${mode}-under-way`, 'race', { settings, board: STARTER_BOARD });
  host.play({ type: 'begin' });
  await Promise.all([race(host), race(friend)]);
  if (tableOf(host).phase !== 'over') host.play({ type: 'end' });
  await until(host, () => tableOf(host).phase === 'over');
  if (mode !== 'scramble') await until(host, ({ view }) => (view!.seat.view as any).records.at(-1).review);
  host.start('race', { begin: true });
  await Promise.all([host, friend].map((one) => until(one, ({ view }) => view!.table.round === 2)));
  await race(friend);
}

/** A lesson's first round, begun by four pupils in pairs. */
async function classAt(name: string, round: any) {
  const [teacher, ...pupils] = await open(name, 'class', { lesson: lessonOf([round, UNTIMED_HUNT], 2) }, 4);
  teacher.teach({ type: 'next', runs: 0 });
  await Promise.all(
    pupils.map((pupil) => until(pupil, ({ view }) => view!.table.activity === round.activity)),
  );
  return [teacher, ...pupils] as [Session, Session, Session, Session, Session];
}

async function classHunting(name: string, then?: object) {
  const [teacher, first, , third] = await classAt(name, {
    ...READY_HUNT,
    mode: 'together',
    minutes: 60,
  });
  await Promise.all([begun(first, 'hunt'), begun(third, 'hunt')]);
  find(first, 'lava', 'magma');
  third.play({ type: 'hint', word: 0, step: 1 });
  find(third, 'crater');
  await settled(first, third);
  if (then) teacher.teach(then as any);
}

async function classRacing() {
  const [, first] = await classAt('class-racing', { ...READY_RACE, source: 'starter', minutes: 60 });
  await race(first);
}

async function classBuilding() {
  const [, first] = await classAt('class-building', READY_BUILD);
  addWords(first, 'river', 'delta');
}

/** One pupil is in its hunt, one has gone on to its race, and one has yet to begin. */
async function homework() {
  const rounds = [UNTIMED_HUNT, { ...READY_RACE, source: 'starter' }];
  const [teacher, slow, quick] = await open('class-homework', 'class', { lesson: lessonOf(rounds) }, 3);
  teacher.teach({ type: 'set-homework', until: Date.UTC(2200, 0) });
  await settled(teacher);
  slow.send({ type: 'set-profile', profile: { name: 'Zoë' } });
  for (const pupil of [slow, quick!]) pupil.send({ type: 'next-homework' });
  await Promise.all([begun(slow, 'hunt'), begun(quick!, 'hunt')]);
  find(slow, 'lava');
  find(quick!, 'volcano', 'lava', 'crater', 'magma');
  await until(quick!, () => tableOf(quick!).phase === 'over');
  quick!.send({ type: 'next-homework' });
  await race(quick!);
}

async function lesson() {
  const swaps = [UNTIMED_HUNT, { ...READY_RACE, minutes: null }].map((round) => ({
    ...round,
    source: 'swap',
  }));
  const rounds = [UNTIMED_HUNT, READY_BUILD, swaps[0], READY_DESIGN, swaps[1]];
  const [teacher, ...pupils] = await open('class', 'class', { lesson: lessonOf(rounds, 2) }, 4);
  const round = async (activity: string, play: (pupil: Session, index: number) => unknown) => {
    teacher.teach({ type: 'next', runs: classSeatOf(teacher).runs.length });
    await Promise.all(pupils.map((pupil) => until(pupil, ({ view }) => view!.table.activity === activity)));
    await Promise.all(pupils.map(play));
    await settled(teacher, ...pupils);
  };
  const leads = (pupil: Session) => classSeatOf(pupil).group.members[0] === pupil.view!.seat.member;
  teacher.teach({ type: 'rename', member: 1, name: '=Begoña' });
  await round('hunt', (pupil, index) =>
    begun(pupil, 'hunt').then(() => find(pupil, ...['lava', 'magma'].slice(index % 2))),
  );
  await round('build', (pupil) => leads(pupil) && addWords(pupil, 'river', 'delta', 'spring'));
  await round('hunt', (pupil) => begun(pupil, 'hunt').then(() => find(pupil, 'river')));
  await round('design', (pupil) => leads(pupil) && paintBoard(pupil));
  await round('race', race);
  teacher.teach({ type: 'next', runs: rounds.length });
}

try {
  const modes = ['scramble', 'classic', 'plan', 'fog'];
  await Promise.all([
    build(),
    ...['together', 'grab'].flatMap((mode) => [
      hunt(`hunt-${mode}`, mode, false),
      hunt(`hunt-${mode}-over`, mode, true),
    ]),
    hunt('hunt-own', 'own', true),
    hunt('hunt-own-under-way', 'own', false),
    open('hunt-lobby', 'hunt', {}),
    open('race-lobby', 'race', {}),
    design(),
    ...modes.map(finishedRace),
    ...modes.map(raceUnderWay),
    lesson(),
    classHunting('class-hunting'),
    classHunting('class-paused', { type: 'pause', paused: true }),
    classHunting('class-results', { type: 'end' }),
    classRacing(),
    classBuilding(),
    homework(),
    ...otherGames(),
  ]);
  const term = await keepTerm();
  const everyone = Object.values(rooms).flatMap(({ sessions }) => sessions);
  await settled(...everyone);
  for (const { sessions } of Object.values(rooms)) {
    forceSnapshot(sessions[0]!);
    await settled(...sessions);
  }
  // Last, since its vote doesn't wait for long.
  const cup = await cupUnderWay();
  const published: any = await publishPuzzle(server.url, sampleDraft());

  mkdirSync(folder, { recursive: true });
  await runGridhall(['backup', join(folder, 'backup.jsonl.gz'), '--data', server.dataDir]);
  const reportOf = async ({ code, seats }: { code: string; seats: string[] }) =>
    (await post(server, `rooms/${code}/report`, { seat: seats[0] })).body;
  const expected = {
    rooms: await Promise.all(
      Object.entries(rooms).map(async ([name, { code, seats, sessions }]) => {
        const views = sessions.map(({ confirmed }) => confirmed);
        return {
          name,
          code,
          seats,
          views,
          report: views[0]!.room.classroom && (await reportOf({ code, seats })),
        };
      }),
    ),
    report: await reportOf(rooms.class!),
    puzzle: published.value.id,
    term: term.expected,
    cup: cup.expected,
  };
  writeFileSync(join(folder, 'expected.json.gz'), gzipSync(JSON.stringify(expected)));
  await server.kill('SIGTERM');
  for (const session of [...everyone, cup.host]) session.close();
  term.close();
  new Database(join(server.dataDir, 'gridhall.db')).exec(`VACUUM INTO '${join(folder, 'gridhall.db')}'`);
} finally {
  await server.dispose();
}
