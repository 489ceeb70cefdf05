import { accept, refuse, type Result } from '../../core/result';
import { toLetters } from '../../letters/letters';
import type { Context, Viewer } from '../activity';
import { spent, waitFor } from '../word-games/allowance';
import { findsOnList, type Course } from '../word-games/finding';
import { direct } from '../word-games/lobby';
import { atPlay } from '../word-games/players';
import type { CrosswordCommand, Stroke } from './commands';
import { CROSSWORD_GAME } from './game';
import { helpLeft, judged, lastVerdicts, TRIES } from './judging';
import { isRight, sheetOf, solvedBy, wordCells } from './reading';
import { isSettled } from './sheet';
import type { CrosswordEvent, CrosswordRefusal, CrosswordState, Solver, Written } from './types';

type Decision = Result<CrosswordEvent[], CrosswordRefusal>;
type Hinting = Extract<CrosswordCommand, { type: 'check' | 'reveal' }>;

export function decideCrossword(
  state: CrosswordState,
  command: CrosswordCommand,
  context: Context & { actor: Viewer },
): Decision {
  const { type } = command;
  if (type !== 'write' && type !== 'check' && type !== 'reveal' && type !== 'finish') {
    if (type === 'configure' && command.settings.wordBank && state.source.cluesOnly)
      return refuse({ code: 'clues-only' });
    return direct(CROSSWORD_GAME, state, command, context);
  }
  const { now } = context;
  const playing = atPlay(state, context.actor.id, now);
  if (!playing.ok) return playing;
  const { course, player: solver } = playing.value;
  const { member } = solver;
  // A shared grid isn't one player's to give up.
  if (type === 'finish')
    return state.settings.mode === 'own'
      ? accept([...lastVerdicts(state, course, [solver], now), { type: 'finished', member, at: now }])
      : refuse({ code: 'wrong-mode' });
  const events =
    type === 'write'
      ? write(state, course, solver, command.letters)
      : giveHint(state, course, solver, command, now);
  return events.ok ? accept(judged(state, course, member, events.value, now)) : events;
}

/** Never refused for its speed, so that letters typed offline are all kept. Only their judging is slowed. */
function write(state: CrosswordState, course: Course, solver: Solver, strokes: readonly Stroke[]): Decision {
  const { cells, language } = course.puzzle;
  const isOpen = openCells(state, course, solver);
  const letters: Stroke[] = [];
  for (const { cell, letter: typed } of strokes) {
    const [letter = '', more] = toLetters(typed, { language, keepAccents: true });
    if (!cells[cell]) return refuse({ code: 'not-a-cell' });
    if (more !== undefined || (letter === '' && typed !== '')) return refuse({ code: 'not-one-letter' });
    if (isOpen(cell)) letters.push({ cell, letter });
  }
  return accept(letters.length > 0 ? [{ type: 'written', member: solver.member, letters }] : []);
}

function giveHint(
  state: CrosswordState,
  course: Course,
  solver: Solver,
  command: Hinting,
  now: number,
): Decision {
  const { member, triesDueAt } = solver;
  const { type: kind, word } = command;
  const { letters } = sheetOf(state, solver);
  const open = (wordCells(course)[word] ?? []).filter(openCells(state, course, solver));
  const marked = open.flatMap((cell): [number, Written][] => {
    if (kind === 'reveal')
      return cell === command.cell
        ? [[cell, { letter: course.puzzle.cells[cell] ?? '', by: member, verdict: 'revealed' }]]
        : [];
    const written = letters[cell];
    return written && !written.verdict
      ? [[cell, { ...written, verdict: isRight(course, cell, written.letter) ? 'right' : 'wrong' }]]
      : [];
  });
  // So a double press, or two friends at once, take one hint and not two.
  if (marked.length === 0) return refuse({ code: 'no-such-hint' });
  // Or the leader could reveal the words that are left, so that nobody scores them.
  if (state.settings.mode === 'grab' && helpLeft(state, course, solver, word) <= 0)
    return refuse({ code: 'no-more-help' });
  const waitMs = waitFor(TRIES, triesDueAt, now);
  if (waitMs > 0) return refuse({ code: 'slow-down', waitMs });
  const dueAt = spent(TRIES, triesDueAt, now);
  return accept([
    { type: 'hinted', member, hint: { word, kind }, letters: Object.fromEntries(marked), dueAt },
  ]);
}

function openCells(state: CrosswordState, course: Course, solver: Solver): (cell: number) => boolean {
  const solved = solvedBy(course, findsOnList(state, solver));
  const { letters } = sheetOf(state, solver);
  return (cell) => !(cell in solved) && !isSettled(letters[cell]);
}
