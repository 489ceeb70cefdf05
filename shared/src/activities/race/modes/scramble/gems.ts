import { accept, refuse, type Result } from '../../../../core/result';
import { neighboursOf } from '../../../../grid/neighbours';
import { drawItemCell } from '../../../../traps/scramble-board';
import type { Context, MemberId } from '../../../activity';
import { BOOTS_STEP_MS, STEP_MS, STEP_SLACK } from './pace';
import { judgeStep, type StepCommand } from '../../walking/step';
import type { Racer, Stepped } from '../../types';
import type { ModeEvents, Racing } from '../mode';
import { gemPointsAt } from './powers';
import { doubleFromOf, meetLitter, powerOf, withGems } from './tricks';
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
  const power = powerOf(racer, now);
  const gemPoints = gemPointsAt(doubleFromOf(race), now);
  const pace = {
    time,
    dueAt: Math.max(racer.part.dueAt, now) + (power === 'boots' ? BOOTS_STEP_MS : STEP_MS),
  };
  const { to, outcome, points } = step.value;
  const stepped: Stepped = {
    type: 'stepped',
    member,
    move: command.move,
    to,
    outcome,
    points: outcome === 'item' ? gemPoints : points,
    seen: true,
    pace,
  };
  if (outcome !== 'item' && !race.modeState.tricks) return accept([stepped]);

  const beside = power === 'magnet' ? neighboursOf(course.board.size, to) : [];
  const drawnIn = spoils.items.filter((cell) => beside.includes(cell));
  const tokens = racers.map((other) => (other === racer ? to : other.at));
  let left = spoils;
  if (outcome === 'item' && !spoils.items.includes(to)) {
    const photoFinishes = open.map((one) =>
      one.cell === to ? { cell: to, until: one.until, scored: [...one.scored, member] } : one,
    );
    left = { items: spoils.items, coming: spoils.coming, photoFinishes };
  }
  for (const cell of [to, ...drawnIn].filter((one) => spoils.items.includes(one)))
    left = afterTaking(left, { cell, takers: [member], tokens }, race, context);
  return accept([
    stepped,
    ...drawnIn.map((cell) => ({ type: 'caught' as const, member, cell, points: gemPoints, time })),
    ...(left === spoils ? [] : [{ type: 'spoils-set' as const, spoils: left, time }]),
    ...meetLitter(race, racer, to, drawnIn.length + Number(outcome === 'item'), context),
  ]);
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
    items: [...modeState.spoils.items, ...due],
    coming: modeState.spoils.coming.filter(({ at }) => at > now),
    photoFinishes: modeState.spoils.photoFinishes,
  };
  for (const cell of due) {
    const standing = racers.filter(({ at }) => at === cell);
    const takers = standing.map(({ member }) => member);
    for (const { member, part } of standing) {
      catches.push({ type: 'caught', member, cell, points: gemPointsAt(doubleFromOf(race), now), time });
      if (part.tricks) catches.push({ type: 'kit-set', member, kit: withGems(part.tricks.kit, 1) });
    }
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
