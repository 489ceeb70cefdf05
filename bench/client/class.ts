import { FIRST_WORDS } from '@gridhall/shared/themes/ids';
import { isShowing, joinRoom, until, type Session, type Ticket } from '../../client/src/headless';
import { lettersAlong } from '../../shared/src/activities/hunt/line';
import { pick } from '../../shared/src/core/random';
import { seededRandom } from '../../shared/src/core/seeded';
import { cellAt } from '../../shared/src/grid/cell';
import { DIRECTIONS } from '../../shared/src/grid/direction';
import type { LessonRound } from '../../shared/src/room/class/lessons/lesson';
import { THEMES } from '../../shared/src/themes/themes';
import { destination, MOVES } from '../../shared/src/traps/board';
import type { Rig } from './rig';

const random = seededRandom('bench');

interface OpenClass {
  readonly ticket: Ticket;
  readonly host: Session;
  start(): Promise<void>;
}

/** A class of one round, in which everyone works alone. */
export async function openClass(rig: Rig, round: LessonRound): Promise<OpenClass> {
  const words = THEMES.en[0]?.entries.slice(0, FIRST_WORDS);
  const lesson = { title: 'Bench', language: 'en', words, groupSize: 1, rounds: [round] };
  const ticket = await rig.room('class', { lesson });
  const host = joinRoom(ticket);
  await until(host, ({ view }) => view);
  function start(): Promise<void> {
    host.teach({ type: 'next', runs: 0 });
    return until(host, ({ status }) => status === 'saved');
  }
  return { ticket, host, start };
}

export function step(pupil: Session): void {
  const { view } = pupil;
  if (!view || !isShowing(view, 'race')) return;
  const [{ course }, { own }] = [view.table.view, view.seat.view];
  if (!course || !own) return;
  const moves = MOVES.filter((move) => destination(course.board, own.at, move) !== null);
  pupil.play({ type: 'step', from: own.at, move: pick(moves, random) });
}

/** Looks in the letters for the next word on the pupil's list. */
export function findWord(pupil: Session): void {
  const { view } = pupil;
  if (!view || !isShowing(view, 'hunt')) return;
  const { course } = view.table.view;
  const word = course?.list[view.seat.view.finds.length]?.text.toUpperCase();
  if (!course || !word) return;
  const line = course.cells
    .flatMap((letter, index) => (letter === word[0] ? [cellAt(course.size, index)] : []))
    .flatMap((cell) => DIRECTIONS.map((direction) => ({ ...cell, direction, length: word.length })))
    .find((candidate) => lettersAlong(course, candidate)?.join('') === word);
  if (line) pupil.play({ type: 'mark', line });
}
