import { accept, refuse, type Result } from '../../../../core/result';
import { ITEM_POINTS } from '../../../../traps/board';
import { drawItemCell } from '../../../../traps/scramble-board';
import type { Context, MemberId } from '../../../activity';
import { STEP_MS, STEP_SLACK } from './pace';
import { judgeStep, type StepCommand } from '../../walking/step';
import type { Racer, Stepped } from '../../types';
import type { ModeEvents, Racing } from '../mode';
import type { ScrambleTypes, Spoils } from './types';

type Scramble = Racing<ScrambleTypes>;
type Events = ModeEvents<ScrambleTypes>;

/** A step on the board that everyone shares. */
export function scrambleStep(
  race: Scramble,
  racer: Racer<ScrambleTypes['part']>,
  command: StepCommand,
  context: Context,
): Result<Events, ScrambleTypes['refusal']> {
  const {
    course,
    racers,
    modeState: { spoils },
  } = race;
  const { now } = context;
  const { member } = racer;
  const open = spoils.photoFinishes.filter(({ until }) => until >= now);
  const shareable = open.filter(({ scored }) => !scored.includes(member)).map(({ cell }) => cell);
  const step = judgeStep(course.board, [...spoils.items, ...shareable], racer.at, command);
  if (!step.ok) return step;
  const waitMs = racer.part.dueAt - now - STEP_SLACK * STEP_MS;
  if (waitMs > 0) return refuse({ code: 'slow-down', waitMs });

  const time = now - course.startsAt;
  const pace = { time, dueAt: Math.max(racer.part.dueAt, now) + STEP_MS };
  const { to, outcome, points } = step.value;
  const stepped: Stepped = {
    type: 'stepped',
    member,
    move: command.move,
    to,
    outcome,
    points,
    seen: true,
    pace,
  };
  if (outcome !== 'item') return accept([stepped]);
  if (!spoils.items.includes(to)) {
    const photoFinishes = open.map((one) =>
      one.cell === to ? { ...one, scored: [...one.scored, member] } : one,
    );
    return accept([stepped, { type: 'spoils-set', spoils: { ...spoils, photoFinishes }, time }]);
  }
  const tokens = racers.map((other) => (other === racer ? to : other.at));
  const left = afterTaking(spoils, { cell: to, takers: [member], tokens }, race, context);
  return accept([stepped, { type: 'spoils-set', spoils: left, time }]);
}

/** Brings out the announced items whose time has come. Each scores for everyone who is standing on it. */
export function revealItems(race: Scramble, context: Context): Events {
  const { course, racers, modeState } = race;
  const { now } = context;
  const due = modeState.spoils.coming.filter(({ at }) => at <= now).map(({ cell }) => cell);
  if (due.length === 0) return [];
  const time = now - course.startsAt;
  const tokens = racers.map(({ at }) => at);
  const catches: Events = [];
  let spoils: Spoils = {
    ...modeState.spoils,
    items: [...modeState.spoils.items, ...due],
    coming: modeState.spoils.coming.filter(({ at }) => at > now),
  };
  for (const cell of due) {
    const takers = racers.filter(({ at }) => at === cell).map(({ member }) => member);
    for (const member of takers) catches.push({ type: 'caught', member, cell, points: ITEM_POINTS, time });
    if (takers.length > 0) spoils = afterTaking(spoils, { cell, takers, tokens }, race, context);
  }
  return [...catches, { type: 'spoils-set', spoils, time }];
}

interface Taking {
  readonly cell: number;
  readonly takers: readonly MemberId[];
  /** Where everyone stands. */
  readonly tokens: readonly number[];
}

function afterTaking(
  { items, coming, photoFinishes }: Spoils,
  { cell, takers, tokens }: Taking,
  { course: { board }, modeState: { noticeMs, photoFinishMs } }: Scramble,
  { now, random }: Context,
): Spoils {
  const fresh = drawItemCell(board, [...items, ...coming.map((item) => item.cell)], tokens, random) ?? cell;
  return {
    items: items.filter((item) => item !== cell),
    coming: [...coming, { cell: fresh, at: now + noticeMs }],
    photoFinishes: [
      ...photoFinishes.filter(({ until }) => until >= now),
      { cell, until: now + photoFinishMs, scored: takers },
    ],
  };
}
