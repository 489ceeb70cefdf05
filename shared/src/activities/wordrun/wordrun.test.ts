import { describe, expect, it } from 'vitest';
import { Lesson } from '../../room/testing/lesson-driver';
import { RoomDriver } from '../../room/testing/room-driver';
import { destination, MOVES } from '../../traps/board';
import { COUNTDOWN_MS, FINALE_MS } from '../waits';
import { judgeAnswer } from './answers';
import { wordRunRoundKind } from './round-kind';

const WORDS = {
  kitchen: 'cocina',
  roof: 'techo',
  door: 'puerta',
  floor: 'suelo',
  garden: 'jardín',
  bed: 'cama',
};
const entriesOf = (words: Record<string, string>) =>
  Object.entries(words).map(([clue, label]) => ({ label, clue }));

function runnerIn(driver: RoomDriver, member: number, words: Record<string, string> = WORDS) {
  const run = () => driver.view(member).seat.view.run;
  const send = (type: string, more = {}) => driver.play(member, { type, turn: run().question.turn, ...more });
  return {
    run,
    send,
    answer: (text = words[run().question.prompt]) => send('answer', { text }),
    step() {
      const { board } = driver.view(member).table.view.course;
      return driver.play(member, {
        type: 'step',
        move: MOVES.find((move) => destination(board, run().at, move) !== null),
      });
    },
  };
}

function running(words: Record<string, string> = WORDS, settings = {}) {
  const source = { kind: 'list', title: '', language: 'es', entries: entriesOf(words) };
  const driver = new RoomDriver('wordrun', { source, settings }, 1);
  driver.play(0, { type: 'begin' });
  driver.wait(COUNTDOWN_MS);
  return { driver, ...runnerIn(driver, 0, words) };
}

describe('an answer', () => {
  const words = [
    ['jardín', 'garden, yard'],
    ['cama', 'bed'],
    ['suelo', 'floor'],
    ['piso', 'floor'],
    ['sueño', 'dream'],
    ['harvest (n.)', 'crop'],
    ['papá', 'dad'],
    ['papa', 'potato'],
    ['كِتَاب', 'book'],
    ['水', 'water'],
  ].map(([label, clue]) => ({ entry: { label: label!, clue: clue! }, language: 'es' as const }));

  it.each([
    [0, ' JARDÍN ', 'typed'],
    [0, 'jardi\u0301n', 'typed'],
    [0, 'jardin', 'accent'],
    [0, 'jardím', 'slip'],
    [0, 'jadín', 'slip'],
    [0, 'jarrdín', 'slip'],
    [0, 'jadrín', 'slip'],
    [0, 'jardíns', 'slip'],
    [0, 'gardím', 'missed'],
    [1, 'cana', 'missed'],
    [1, 'la cama', 'typed'],
    [2, 'sueño', 'missed'],
    [2, 'piso', 'shared'],
    [5, 'harvest', 'typed'],
    [6, 'papa', 'missed'],
    [8, 'كتاب', 'typed'],
    [9, '水', 'typed'],
    [9, '', 'missed'],
  ])('for word %i, “%s” is %s', (word, text, verdict) =>
    expect(judgeAnswer(words, word, 'word', text)).toBe(verdict),
  );

  it.each([
    ['to eat', 'eat', 'typed'],
    ['a room where you cook, eat, and wash up', 'eat', 'missed'],
    ['بيت، منزل', 'منزل', 'typed'],
    ['l’école', 'école', 'typed'],
    ['ein Haus', 'Haus', 'typed'],
    ['die Katze', 'Katze', 'typed'],
    ['Katze', 'die katze', 'typed'],
    ['de nada', 'nada', 'missed'],
    ['as always', 'always', 'missed'],
    ['as usual', 'usual', 'missed'],
    ['die out', 'out', 'missed'],
    ['1/2', '2', 'missed'],
    ['3.5', '35', 'missed'],
    ['-12', '12', 'missed'],
    ['1 / 2', '1/2', 'typed'],
  ])('for the meaning “%s”, “%s” is %s', (clue, text, verdict) =>
    expect(judgeAnswer([{ entry: { label: 'word', clue }, language: 'en' }], 0, 'clue', text)).toBe(verdict),
  );

  it('is nearly right without the article that the list gives it', () => {
    const listed = [{ entry: { label: 'le chien', clue: 'dog' }, language: 'fr' }] as const;
    const verdicts = ['chien', 'le chien', 'chat'].map((text) => judgeAnswer(listed, 0, 'word', text));
    expect(verdicts).toEqual(['article', 'typed', 'missed']);
  });

  it.each([
    ['en', 'as usual', 'usual', 'missed'],
    ['en', 'usual', 'as usual', 'missed'],
    ['es', 'a pie', 'pie', 'missed'],
    ['fr', 'il pleut', 'pleut', 'missed'],
    ['pt', 'a casa', 'casa', 'article'],
    ['it', 'un’amica', 'amica', 'article'],
    ['en', 'el perro', 'perro', 'article'],
    ['ca', 'gat', 'el gat', 'typed'],
    ['und', 'el gato', 'gato', 'article'],
  ] as const)('in a list taken for %s, for “%s”, “%s” is %s', (language, label, text, verdict) =>
    expect(judgeAnswer([{ entry: { label, clue: 'clue' }, language }], 0, 'word', text)).toBe(verdict),
  );

  it('may be any one of several meanings, when those are asked for', () => {
    const verdicts = ['yard', 'Garden, yard', 'jardín'].map((text) => judgeAnswer(words, 0, 'clue', text));
    expect(verdicts).toEqual(['typed', 'typed', 'missed']);
  });
});

it('starts with no moves, pays three for typing and one for choosing, and holds no answer before it is due', () => {
  const { driver, run, send, answer, step } = running();
  expect(JSON.stringify(driver.view())).not.toMatch(/cocina|techo|puerta|suelo|jardín|cama/);
  expect(step()).toEqual({ code: 'no-moves' });
  answer();
  expect(driver.play(0, { type: 'answer', turn: 0, text: 'again' })).toEqual({ code: 'not-asked' });
  send('ask-choices');
  const { choices, prompt } = run().question;
  expect(new Set(choices).size).toBe(4);
  expect(answer()).toEqual({ code: 'not-asked' });
  send('pick', { choice: choices.indexOf(WORDS[prompt as 'bed']) });
  expect(run()).toMatchObject({ moves: 4, wordsLeft: 4 });
  expect(driver.view().table.view.scores[0].recalled).toBe(1);
});

it('shows a missed word, has it typed once, and brings it back three questions later', () => {
  const { run, answer } = running();
  const { prompt } = run().question;
  answer('no sé');
  expect(run().question).toMatchObject({ prompt, toCopy: WORDS[prompt as 'bed'], mayChoose: false });
  answer('still no');
  answer();
  expect(run()).toMatchObject({ moves: 0, wordsLeft: 6 });
  const later = [1, 2, 3].map(() => (answer(), run().question.prompt));
  expect(later.indexOf(prompt)).toBe(2);
});

it('asks a near miss again without showing the word, and shows it after a second', () => {
  const { driver, run, answer } = running({ garden: 'jardín' });
  answer('jardin');
  expect(run().last).toMatchObject({ verdict: 'accent', word: null });
  expect(JSON.stringify(driver.view())).not.toContain('jardín');
  answer('jardim');
  expect(run().question.toCopy).toBe('jardín');
});

it('refills the board, and ends when every word is right and the moves are spent', () => {
  const { driver, run, answer, step } = running({ water: '水', fire: '火' });
  answer();
  answer();
  for (let moves = 6; moves > 0; moves--) {
    expect(driver.view().seat.view.isFinished).toBe(false);
    expect([step(), run().items.length]).toEqual([null, 6]);
  }
  driver.wait(FINALE_MS);
  expect(driver.view().table.view).toMatchObject({ phase: 'over', standings: [{ recalled: 2 }] });
});

it('asks words of one letter, and both of two that only an accent tells apart', () => {
  expect(running({ and: 'y', yes: 'sí', if: 'si' }).run().wordsLeft).toBe(3);
});

it('shows someone who gives up only the words that they were asked, until the round is over', () => {
  const { driver, answer } = running();
  driver.knock('friend');
  answer();
  driver.play(0, { type: 'finish' });
  expect(driver.view().seat.view.recap).toHaveLength(1);
  driver.play(0, { type: 'end' });
  expect(driver.view().seat.view.recap).toHaveLength(6);
});

it('ends at its time limit, and asks for the side that was chosen', () => {
  const { driver, run, answer } = running({ bed: 'cama' }, { asks: 'clue', timeLimit: 60 });
  expect(run().question.prompt).toBe('cama');
  answer('bed');
  driver.wait(60_000);
  expect(driver.view().table.view).toMatchObject({ phase: 'over', standings: [{ recalled: 1 }] });
});

it('marks a pupil by first askings over all the list’s words', () => {
  const lesson = new Lesson(2, [wordRunRoundKind.fresh]);
  lesson.teach({ type: 'set-lesson', lesson: { language: 'es', words: entriesOf(WORDS) } });
  lesson.next();
  lesson.wait(COUNTDOWN_MS);
  const [ana, ben] = [runnerIn(lesson, 1), runnerIn(lesson, 2)];
  ana.answer('wrong');
  while (ana.run().question) ana.answer();
  while (ben.run().wordsLeft > 3) ben.answer();
  lesson.next();
  const outcomes = lesson.room.classroom!.runs[0]!.results.flatMap((result) => result.outcomes);
  expect(outcomes).toMatchObject([
    { member: 1, score: 5, outOf: 6 },
    { member: 2, share: 0.5 },
  ]);
  expect(outcomes.map(({ askings }) => askings?.length)).toEqual([6, 3]);
  // The report calls only one word missed, and not the three that Ben was never asked.
  expect(lesson.report.words.filter(({ missed }) => missed > 0)).toHaveLength(1);
  expect(lesson.report.pupils.flatMap(({ words }) => words).filter(({ met }) => met === 0)).toHaveLength(3);
});
