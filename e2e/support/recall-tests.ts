import { wordRunRoundKind } from '@gridhall/shared/activities/wordrun/round-kind';
import { expect, it } from 'vitest';
import { until, type Session } from '../../client/src/headless';
import { begun } from './pupils';
import { inAnHour, ownTerm, PATIENTLY } from './term-tests';
import { settled } from './wait';

const HOUSE = { kitchen: 'cocina', roof: 'techo' };
const FOOD = { cheese: 'queso', milk: 'leche' };
const WORDS: Record<string, string> = { ...HOUSE, ...FOOD };
/** A class whose clock is a whole day ahead of UTC is in tomorrow already. */
const TOMORROW = -1440;

function runOf(words: Record<string, string>) {
  const entries = Object.entries(words).map(([clue, label]) => ({ label, clue }));
  return { title: 'Run', language: 'es', words: entries, groupSize: 1, rounds: [wordRunRoundKind.fresh] };
}

/** Answers every question, some of them wrongly at first, and gives the prompts that were marked as review. */
async function play(session: Session, ...toMiss: string[]) {
  session.send({ type: 'next-homework' });
  await begun(session, 'wordrun');
  const reviewed = new Set<string>();
  const misses = new Set(toMiss);
  for (let question; (question = (session.view!.seat.view as any).run.question); await settled(session)) {
    if (question.isReview) reviewed.add(question.prompt);
    session.play({
      type: 'answer',
      turn: question.turn,
      text: misses.delete(question.prompt) ? 'no' : WORDS[question.prompt]!,
    });
  }
  session.play({ type: 'finish' });
  await until(session, ({ view }) => (view!.table.view as any).phase === 'over');
  return [...reviewed].sort();
}

/** What a pupil's history with words must do on any database. */
export function remembersWords(start: () => Promise<{ url: string }>) {
  it(
    'brings back missed and due words, leaves them out of the mark, and counts two days as known',
    async () => {
      const term = await ownTerm(await start(), ['Ana', 'Ben']);
      const { ask, classCode } = term;
      const enter = (pupil: number, code: string) => term.pupils[pupil]!.device.enter(code, classCode);
      const known = async () => (await ask('open-class')).pupils.map(({ wordsKnown }: any) => wordsKnown);
      const first = await ask('set-lesson', { lesson: runOf(HOUSE), dueAt: inAnHour(), timeOffset: 0 });
      await Promise.all([play(await enter(0, first.code), 'roof'), play(await enter(1, first.code))]);
      expect(await known()).toEqual([0, 0]);

      const second = await ask('set-lesson', {
        lesson: runOf(FOOD),
        dueAt: inAnHour(),
        timeOffset: TOMORROW,
      });
      // Coming back posts the first sitting's askings again, on another day.
      term.close();
      await enter(1, first.code);
      expect(await known()).toEqual([0, 0]);
      const reviewed = await Promise.all([
        play(await enter(0, second.code)),
        play(await enter(1, second.code), 'kitchen'),
      ]);
      expect(reviewed).toEqual([
        ['kitchen', 'roof'],
        ['kitchen', 'roof'],
      ]);
      expect(await term.marks()).toEqual({ Ana: [50, 100], Ben: [100, 100] });
      const { pupils, words } = await ask('open-class');
      expect(pupils).toMatchObject([
        { wordsKnown: 1, wordsMissed: [] },
        { wordsKnown: 1, wordsMissed: ['cocina'] },
      ]);
      expect(words[0]).toMatchObject({ entry: { label: 'cocina' }, met: 2, right: 1, known: 1 });

      await ask('merge-pupils', { pupil: term.pupils[1]!.id, into: term.pupils[0]!.id });
      expect(await known()).toEqual([2]);
      await ask('delete-pupil', { pupil: term.pupils[0]!.id });
      expect((await term.teacher.ask('desk/download-desk')).classes[0].recalls).toEqual([]);
    },
    PATIENTLY.timeout,
  );

  it(
    'lets a pupil practise their own words, in no gradebook and with nobody else',
    async () => {
      const term = await ownTerm(await start(), ['Ana', 'Ben']);
      const { ask, classCode } = term;
      const [ana, ben] = [term.pupils[0]!.device, term.pupils[1]!.device];
      expect((await ana.post('pupil/practise', { classCode })).body.refusal).toMatchObject({
        code: 'nothing-to-practise',
      });
      const { code } = await ask('set-lesson', { lesson: runOf(HOUSE), dueAt: inAnHour() });
      await play(await ana.enter(code, classCode), 'roof');

      const practice = await ana.ask('pupil/practise', { classCode });
      expect(await ana.ask('pupil/practise', { classCode })).toEqual(practice);
      expect((await ben.post('pupil/seat', { classCode, ...practice })).status).toBe(404);
      await play(await ana.enter(practice.code, classCode));
      expect(await term.marks()).toEqual({ Ana: [50], Ben: [null] });
      expect(await ana.ask('pupil/open', { classCode })).toMatchObject({
        wordsMissed: [],
        sittings: [{ code }],
      });
      expect(await ana.ask('pupil/practise', { classCode })).not.toEqual(practice);
      expect((await ana.post('pupil/seat', { classCode, ...practice })).status).toBe(404);
      await ask('delete-sitting', { sitting: (await ask('open-class')).sittings[0].id });
      expect(await ana.ask('pupil/open', { classCode })).toMatchObject({ wordsAsked: 0 });
    },
    PATIENTLY.timeout,
  );
}
