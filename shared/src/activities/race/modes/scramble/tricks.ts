import { accept, refuse, type Result } from '../../../../core/result';
import { distancesFrom } from '../../../../traps/board';
import { drawItemCell } from '../../../../traps/scramble-board';
import type { Context, MemberId } from '../../../activity';
import { racerOf } from '../../racers';
import type { Course, RaceCue, Racer } from '../../types';
import type { Power, TricksView } from '../../view-types';
import type { ModeEvents, Racing } from '../mode';
import { giftOnArrival } from './foresight';
import {
  ARMING_MS,
  DOUBLE_MS,
  GEMS_FOR_A_TRAP,
  GIFT_GAP_MS,
  GIFT_REACH,
  MOST_TRAPS_HELD,
  POWER_MS,
  STOLEN_POINTS,
} from './pace';
import type { Kit, Litter, ScrambleTypes } from './types';

type Scramble = Racing<ScrambleTypes>;
type Scrambler = Racer<ScrambleTypes['part']>;
type Events = ModeEvents<ScrambleTypes>;

/** Everyone starts with a trap, so that a new player can try it at once. */
export const FIRST_KIT: Kit = { trapsHeld: 1, gems: 0, hasShield: false, power: null, powerUntil: 0 };

export function firstLitter({ startsAt }: Course): Litter {
  return { traps: [], gift: null, openedGift: null, giftDueAt: startsAt + GIFT_GAP_MS };
}

export function doubleFromOf({ course: { endsAt }, modeState }: Scramble): number | null {
  return modeState.tricks && endsAt !== null ? endsAt - DOUBLE_MS : null;
}

export function powerOf({ part }: Scrambler, now: number): Kit['power'] {
  const kit = part.tricks?.kit;
  return kit && kit.powerUntil > now ? kit.power : null;
}

export function tricksView(race: Scramble, { traps, gift, openedGift }: Litter): TricksView {
  const powers = race.racers.flatMap(({ member, part: { tricks } }) => [
    ...(tricks?.kit.hasShield ? [{ member, power: 'shield' as const, until: null }] : []),
    ...(tricks?.kit.power ? [{ member, power: tricks.kit.power, until: tricks.kit.powerUntil }] : []),
  ]);
  return {
    photoFinishes: race.modeState.spoils.photoFinishes,
    traps,
    gift,
    openedGift,
    powers,
    doubleFrom: doubleFromOf(race),
  };
}

/** The trap is left on the cell where the racer stands. */
export function dropTrap(
  { course, modeState }: Scramble,
  { member, at, part }: Scrambler,
  now: number,
): Result<Events, ScrambleTypes['refusal']> {
  const [litter, kit] = [modeState.tricks?.litter, part.tricks?.kit];
  if (!litter || !kit) return refuse({ code: 'wrong-mode' });
  if (kit.trapsHeld === 0) return refuse({ code: 'no-trap-held' });
  if (course.board.tiles[at] === 'trap' || litter.traps.some(({ cell }) => cell === at))
    return refuse({ code: 'no-place-for-trap' });
  return accept([
    {
      type: 'kit-set',
      member,
      kit: { ...kit, trapsHeld: kit.trapsHeld - 1 },
      cue: { type: 'drop', member, cell: at },
    },
    {
      type: 'litter-set',
      litter: { ...litter, traps: [...litter.traps, { cell: at, by: member, armsAt: now + ARMING_MS }] },
    },
  ]);
}

export function withGems(kit: Kit, count: number): Kit {
  const gems = kit.gems + count;
  const trapsHeld = Math.min(MOST_TRAPS_HELD, kit.trapsHeld + Math.floor(gems / GEMS_FOR_A_TRAP));
  return { ...kit, gems: gems % GEMS_FOR_A_TRAP, trapsHeld };
}

/** What comes of arriving on a cell with so many more gems: a rival's trap, a gift, and a trap earned. */
export function meetLitter(
  race: Scramble,
  racer: Scrambler,
  cell: number,
  gems: number,
  { now }: Context,
): Events {
  const { member, part } = racer;
  const before = race.modeState.tricks?.litter;
  if (!before || !part.tricks) return [];
  const events: Events = [];
  let [litter, kit] = [before, part.tricks.kit];
  const setKit = (next: Kit, cue?: RaceCue): void =>
    void events.push({ type: 'kit-set', member, kit: (kit = next), ...(cue && { cue }) });
  if (gems > 0) setKit(withGems(kit, gems));

  const trap = litter.traps.find((one) => one.cell === cell && one.by !== member && one.armsAt <= now);
  if (trap) {
    litter = { ...litter, traps: litter.traps.filter((other) => other !== trap) };
    const slip = { time: now - race.course.startsAt, cell, victim: member, by: trap.by };
    const moved = (to: MemberId, points: number): Events =>
      racerOf(race.racers, to) ? [{ type: 'slipped', member: to, points, slip }] : [];
    if (kit.hasShield) setKit({ ...kit, hasShield: false }, { type: 'shielded', member, cell, by: trap.by });
    else events.push(...moved(member, -STOLEN_POINTS), ...moved(trap.by, STOLEN_POINTS));
  }
  const gift = giftOnArrival(litter, now, member);
  if (gift?.cell === cell && gift.at <= now) {
    const opened = litter.gift ? null : litter.openedGift;
    const until = opened?.until ?? now + race.modeState.photoFinishMs;
    const openedGift = { cell, until, scored: [...(opened?.scored ?? []), member] };
    litter = { ...litter, gift: null, openedGift, giftDueAt: now + GIFT_GAP_MS };
    const power = giftFor(race, racer);
    setKit(power === 'shield' ? { ...kit, hasShield: true } : { ...kit, power, powerUntil: now + POWER_MS }, {
      type: 'gift',
      member,
      cell,
      power,
    });
  }
  return litter === before ? events : [...events, { type: 'litter-set', litter }];
}

/** Whoever leads gets a shield. The further behind, the better the gift. */
function giftFor({ racers }: Scramble, { score, part }: Scrambler): Power {
  const ahead = racers.filter((rival) => rival.score > score).length;
  if (ahead === 0) return part.tricks?.kit.hasShield ? 'boots' : 'shield';
  return ahead >= racers.length / 2 ? 'magnet' : 'boots';
}

/** A gift comes close to whoever is last, and nearer to them than to anyone else, where there is such a cell. */
export function announceGift(
  { course: { board }, racers, modeState }: Scramble,
  { now, random }: Context,
): Events {
  const { spoils, noticeMs, tricks } = modeState;
  if (!tricks || (tricks.litter.giftDueAt ?? Infinity) > now) return [];
  const lowest = Math.min(...racers.map(({ score }) => score));
  const distanceOf = (isLast: boolean): number[] =>
    distancesFrom(
      board,
      racers.filter(({ score }) => (score === lowest) === isLast).map(({ at }) => at),
    );
  const [fromLast, fromOthers] = [distanceOf(true), distanceOf(false)];
  const taken = [...spoils.items, ...spoils.coming.map(({ cell }) => cell)];
  const outOfReach = fromLast.flatMap((distance, cell) =>
    distance < Math.min(GIFT_REACH + 1, fromOthers[cell] ?? 0) ? [] : cell,
  );
  const tokens = racers.map(({ at }) => at);
  const cell =
    drawItemCell(board, [...taken, ...outOfReach, ...tokens], tokens, random) ??
    drawItemCell(board, taken, tokens, random);
  const next =
    cell === null
      ? { giftDueAt: now + GIFT_GAP_MS }
      : { gift: { cell, at: now + noticeMs }, giftDueAt: null };
  return [{ type: 'litter-set', litter: { ...tricks.litter, ...next } }];
}
