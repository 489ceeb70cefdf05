import type { MemberId } from '../../activities/activity';
import { isBot } from '../../activities/bots';
import type { Feat, GameResult } from '../../activities/party-rules';
import { rulesOf } from '../../activities/rules';
import type { Room, Round } from '../state';
import { CUP_GAMES, type Cup, type PartyEvent, type PlayedGame } from './state';

/** For first, second and third place. Everyone else who played gets one. */
const POINTS = [5, 3, 2];
const MOST_AWARDS = 2;

export function resultOf({ activity, state }: Round): GameResult | null {
  return rulesOf(activity).party?.result(state) ?? null;
}

export function withOneMore(
  counts: Readonly<Record<MemberId, number>>,
  winners: readonly MemberId[],
): Record<MemberId, number> {
  const people = winners.filter((member) => !isBot(member));
  return { ...counts, ...Object.fromEntries(people.map((member) => [member, (counts[member] ?? 0) + 1])) };
}

/** Where nobody lost, nobody won. */
export function winnersAmong(places: readonly { member: MemberId; place: number }[]): MemberId[] {
  const firsts = places.filter(({ place }) => place === 1);
  return firsts.length < places.length ? firsts.map(({ member }) => member) : [];
}

/** Adds a game that has just been won to the evening's tally. A series counts once. */
export function countWin({ tables: [table], party }: Room): PartyEvent[] {
  const result = table && table.round.number !== party.countedRound ? resultOf(table.round) : null;
  if (!table || !result) return [];
  const winners = result.next ? [] : winnersAmong(result.places);
  return [
    {
      type: 'party-changed',
      changes: { countedRound: table.round.number, gamesWon: withOneMore(party.gamesWon, winners) },
    },
  ];
}

export function playedGame({ game, played }: Cup, { places, feats }: GameResult): PlayedGame {
  const points = winnersAmong(places).length > 0 ? POINTS : [];
  const weight = played.length === CUP_GAMES - 1 ? 2 : 1;
  return {
    ...game,
    places: places.map(({ member, place }) => ({ member, place, points: weight * (points[place - 1] ?? 1) })),
    awards: awardsFor(feats),
  };
}

/** An award is given only where one player did more than anyone else, so that it is true. */
function awardsFor(feats: readonly Feat[]): Feat[] {
  const awards = [...new Set(feats.map(({ award }) => award))].flatMap((award) => {
    const own = feats.filter((feat) => feat.award === award);
    const [best, next] = [...new Set(own.map(({ member }) => member))]
      .map((member) => ({
        award,
        member,
        count: own.reduce((sum, feat) => sum + (feat.member === member ? feat.count : 0), 0),
      }))
      .sort((one, other) => other.count - one.count);
    return best && best.count > (next?.count ?? 0) ? best : [];
  });
  return awards.slice(0, MOST_AWARDS);
}
