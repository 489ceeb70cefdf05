import { itemAt, range } from '../../core/lists';
import { shuffled, type Random } from '../../core/random';
import { accept, refuse, type Result } from '../../core/result';
import { tidyText } from '../../letters/text';
import type { Context } from '../activity';
import { answerOf, judgeAnswer, sharesPrompt } from './answers';
import { CHOICES, type WordRunCommand } from './commands';
import type { Side } from './sides';
import type { Course, Runner, Verdict, WordRunEvent, WordRunRefusal } from './types';
import { isCopying, isNear, isRecall } from './verdicts';

const TYPED_MOVES = 3;
const CHOSEN_MOVES = 1;
/** How many other questions come before a missed word's return. */
const GAP = 3;

type Answering = Extract<WordRunCommand, { turn: number }>;

export function answerQuestion(
  course: Course,
  asks: Side,
  runner: Runner,
  command: Answering,
  { now, random }: Context,
): Result<WordRunEvent[], WordRunRefusal> {
  const { member, choices } = runner;
  const [word] = runner.queue;
  if (word === undefined || command.turn !== runner.turn) return refuse({ code: 'not-asked' });
  const answered = (verdict: Verdict, text: string): Result<WordRunEvent[], never> => {
    const moves = isRecall(verdict) ? TYPED_MOVES : verdict === 'chosen' ? CHOSEN_MOVES : 0;
    const returnsAt = moves > 0 ? null : verdict === 'copied' ? GAP : 0;
    return accept([{ type: 'answered', member, answer: { word, verdict, text, moves }, returnsAt, at: now }]);
  };

  if (command.type === 'ask-choices') {
    if (choices || !mayChoose(course, asks, runner)) return refuse({ code: 'not-asked' });
    return accept([{ type: 'offered', member, word, choices: drawChoices(course, asks, word, random) }]);
  }
  if (command.type === 'pick') {
    const picked = choices?.[command.choice];
    if (picked === undefined) return refuse({ code: 'not-asked' });
    return answered(picked === word ? 'chosen' : 'missed', answerOf(itemAt(course.words, picked), asks));
  }
  if (choices) return refuse({ code: 'not-asked' });
  const text = tidyText(command.text);
  const verdict = judgeAnswer(course.words, word, asks, text);
  if (isCopying(runner)) return answered(verdict === 'typed' ? 'copied' : 'miscopied', text);
  // A second near miss shows the word, so that nobody is left guessing at it.
  return answered(isNear(verdict) && isNear(runner.last?.verdict) ? 'missed' : verdict, text);
}

export function mayChoose({ words }: Course, asks: Side, runner: Runner): boolean {
  const word = words[runner.queue[0] ?? -1];
  return word !== undefined && !isCopying(runner) && words.some((other) => isDecoy(other, word, asks));
}

function isDecoy(other: Course['words'][number], word: Course['words'][number], asks: Side): boolean {
  return !sharesPrompt(word, other, asks) && answerOf(word, asks) !== answerOf(other, asks);
}

/** The wrong ones are as like the word as can be, or its language or its list would give it away. */
function drawChoices({ words, listed }: Course, asks: Side, word: number, random: Random): number[] {
  const likeness = (other: number): number =>
    2 * Number(words[other]?.language === words[word]?.language) + Number(other < listed === word < listed);
  const decoys = shuffled(range(words.length), random)
    .filter((other) => isDecoy(itemAt(words, other), itemAt(words, word), asks))
    .sort((one, other) => likeness(one) - likeness(other));
  const distinct = [...new Map(decoys.map((id) => [answerOf(itemAt(words, id), asks), id])).values()];
  return shuffled([word, ...distinct.slice(1 - CHOICES)], random);
}
