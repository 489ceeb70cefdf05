// The crossword, the word run, the programming tasks, Ambush, tricks, the cup and playing alone, for `freeze.ts`.
import { DAY_MS } from '@gridhall/shared/solo/puzzles';
import { exitsOn, STARTER_BOARD } from '@gridhall/shared/traps/board';
import { joinRoom, newSecret, until, type Session } from '../../client/src/headless';
import { Device } from '../support/desk';
import { begun, lessonOf, tableOf } from '../support/pupils';
import { check, tasksRound } from '../support/tasks';
import { settled } from '../support/wait';
import { forceSnapshot, open, rooms, server } from './stage';

const WORDS = { volcano: 'It erupts', lava: 'It flows', crater: 'It gapes' };
const entries = Object.entries(WORDS).map(([label, clue]) => ({ label, clue }));
const LIST = { kind: 'list', title: 'Fire', language: 'en', entries };

const seatOf = (session: Session): any => session.view!.seat.view;
const play = (session: Session, command: object) => session.play(command as any);

async function crosswordDraft() {
  const [host] = await open('build-crossword', 'build', {});
  play(host, { type: 'configure', settings: { isCrossword: true } });
  play(host, { type: 'add-list', id: 'list', title: 'Fire', entries });
  play(host, { type: 'arrange' });
  await settled(host);
  await until(host, () => tableOf(host).arranger === null);
}

async function crossword(name: string, mode: string, source: object, isEnded: boolean) {
  const [host, friend] = await open(name, 'crossword', { source, settings: { mode, timeLimit: null } });
  host.play({ type: 'begin' });
  await Promise.all([begun(host, 'crossword'), begun(friend, 'crossword')]);
  const [cell] = tableOf(host).course.list[0].cells;
  play(friend, { type: 'write', letters: [{ cell, letter: 'X' }] });
  await settled(friend);
  play(friend, { type: 'check', word: 0 });
  play(friend, { type: 'reveal', word: 0, cell });
  await settled(friend);
  if (isEnded) host.play({ type: 'end' });
}

export async function answer(session: Session, text?: string) {
  const { turn, prompt } = seatOf(session).run.question;
  play(session, { type: 'answer', turn, text: text ?? entries.find(({ clue }) => clue === prompt)!.label });
  await settled(session);
}

async function wordRun(name: string, isEnded: boolean) {
  const [host, friend] = await open(name, 'wordrun', { source: LIST, settings: { timeLimit: null } });
  host.play({ type: 'begin' });
  await Promise.all([begun(host, 'wordrun'), begun(friend, 'wordrun')]);
  await Promise.all([answer(host, 'no'), answer(friend)]);
  for (const move of ['D', 'R', 'U']) play(friend, { type: 'step', move });
  await settled(friend);
  if (isEnded) host.play({ type: 'end' });
}

async function ambush(name: string, isEnded: boolean) {
  const settings = { mode: 'ambush', timeLimit: null };
  const [host, friend] = await open(name, 'race', { settings, board: STARTER_BOARD });
  host.play({ type: 'begin' });
  await Promise.all([begun(host, 'race'), begun(friend, 'race')]);
  const traps = [STARTER_BOARD.tiles.lastIndexOf('empty')];
  play(friend, { type: 'plan', text: 'DR', ready: true, traps });
  await settled(friend);
  if (!isEnded) return;
  play(host, { type: 'plan', text: 'DRD', ready: true, traps });
  await until(host, () => tableOf(host).phase === 'over');
}

async function tricks() {
  const [host] = await open('race-tricks', 'race', {
    settings: { mode: 'scramble', tricks: true, bots: ['hard'] },
  });
  host.play({ type: 'begin' });
  await begun(host, 'race');
  play(host, { type: 'drop' });
  await until(host, () => tableOf(host).racers.some(({ score }: any) => score >= 30));
  host.play({ type: 'end' });
}

async function tasks(name: string, round: object, isEntry: boolean) {
  const [teacher, student] = await open(name, 'class', { lesson: lessonOf([round]) }, 2);
  teacher.teach({ type: 'next', runs: 0 });
  await check(student, 'route', () => '-\n'.repeat(20));
  await check(student, 'route', undefined, isEntry);
  student.send({ type: 'keep-text', name: 'route', text: '# señal' });
  await settled(student);
  if (isEntry) teacher.teach({ type: 'end' });
}

/** Ends each game as soon as it has begun, until so many have been played. */
async function playCup(host: Session, games: number) {
  const cupOf = (): any => host.confirmed!.room.party!.cup;
  host.send({ type: 'party', command: { type: 'start-cup', bots: ['easy'], language: 'de' } });
  host.send({ type: 'party', command: { type: 'react', reaction: 'cheer' } });
  const done = new Set<string>();
  await until(
    host,
    () => {
      const cup = cupOf();
      const { round, view } = host.confirmed!.table as any;
      if (!cup || cup.played.length >= games) return cup;
      const turn = `${cup.phase} ${round}`;
      if (done.has(turn) || (cup.phase === 'playing' && !view.course)) return false;
      done.add(turn);
      if (cup.phase === 'voting')
        host.send({ type: 'party', command: { type: 'vote', after: cup.played.length, choice: 0 } });
      if (cup.phase === 'playing') host.play({ type: 'end' });
      return false;
    },
    200_000,
  );
}

export async function cupUnderWay() {
  const [host] = await open('cup-under-way', 'lounge', {}, 0);
  const { code, seats } = rooms['cup-under-way']!;
  delete rooms['cup-under-way'];
  await playCup(host, 1);
  forceSnapshot(host);
  await settled(host);
  const { played, choices } = host.confirmed!.room.party!.cup!;
  return { host, expected: { code, seat: seats[0], cup: { played, choices } } };
}

/** A room for one, with one try made at a puzzle. */
export async function alone(name: string, puzzle: object) {
  const [device, seat] = [new Device(server), newSecret()];
  const { code } = (await device.post('solo', { seat })).body;
  const session = joinRoom({ url: server.url, code, seat });
  await until(session, ({ view }) => view);
  rooms[name] = { code, seats: [seat], sessions: [session] };
  await device.ask(`live/solo?room=${code}`, { seat, puzzle });
  await begun(session, 'race');
  const { start: from, board } = tableOf(session).course;
  play(session, { type: 'step', from, move: exitsOn(board)[from]![0]!.move });
  play(session, { type: 'finish' });
  await until(session, ({ confirmed }) => (confirmed!.seat.view as any).records.at(-1)?.review);
  return device.ask(`live/challenge?room=${code}`, { seat, puzzle });
}

export const TODAYS_BOARD = {
  kind: 'daily',
  game: 'board',
  day: Math.floor(Date.now() / DAY_MS),
  language: 'en',
};

export function otherGames() {
  return [
    crosswordDraft(),
    crossword('crossword-together', 'together', LIST, false),
    crossword('crossword-grab-over', 'grab', { kind: 'theme', language: 'pl', met: {} }, true),
    crossword('crossword-own', 'own', { kind: 'theme', language: 'zh' }, false),
    wordRun('wordrun-under-way', false),
    wordRun('wordrun-over', true),
    ambush('race-ambush-under-way', false),
    ambush('race-ambush', true),
    tricks(),
    tasks('class-tasks', tasksRound(['route', 'cell']), false),
    tasks('class-contest', tasksRound(['route'], { isContest: true }), true),
    open('cup-over', 'lounge', {}, 0).then(([host]) => playCup(host, 5)),
    alone('solo-level', { kind: 'level', level: 2 }),
  ];
}
