import type { MemberId } from '../../activities/activity';
import { rulesOf } from '../../activities/rules';
import type { Decisions } from '../decisions';
import { contextAt } from '../context';
import { startRound } from '../rounds';
import { FOUNDER, playersAt, tableAt, type Room } from '../state';
import { choicesAfter, formOf, keyOf, votedGame } from './programme';
import { playedGame, resultOf, winnersAmong, withOneMore } from './scoring';
import { cupStandings } from './standings';
import { CUP_GAMES, isUnderWay, type Cup, type CupGame, type Party } from './state';

// A cup runs by itself, with no host: each phase ends at a deadline.

/** A room of friends has only this one. */
export const TABLE = 0;
const RULE_MS = 5000;
/** Once everyone knows the game, just long enough to read its name. */
const REMINDER_MS = 1500;
const VOTING_MS = 20_000;
/** Once everyone has voted, long enough to see how it went. */
const LAST_LOOK_MS = 1200;
/** The cup starts rounds in the founder's name, whether or not they are here. */
const STARTER = { id: FOUNDER, directs: true };

export function changeParty(steps: Decisions, changes: Partial<Party>): void {
  steps.add({ type: 'party-changed', changes });
}

export function nowIn({ room, moment }: Decisions): number {
  return contextAt(room, TABLE, moment).now;
}

/** When the cup next has something to do, on the table's clock. It waits while nobody is here. */
export function cupDeadline(room: Room): number | null {
  const { cup } = room.party;
  const players = playersAt(room, TABLE);
  if (!isUnderWay(cup) || players.length === 0) return null;
  if (cup.phase === 'voting' && players.every((member) => member in cup.votes))
    return Math.min(cup.dueAt ?? Infinity, cup.votedAt + LAST_LOOK_MS);
  if (cup.phase !== 'playing') return cup.dueAt;
  const { round } = tableAt(room, TABLE);
  const rules = rulesOf(round.activity);
  const isStalled = !rules.deadline?.(round.state) && !rules.jobs?.(round.state).length;
  return resultOf(round) || isStalled ? 0 : null;
}

export function meetCupDeadline(steps: Decisions): void {
  const { cup } = steps.room.party;
  if (!isUnderWay(cup)) return;
  const result = resultOf(tableAt(steps.room, TABLE).round);
  if (cup.phase === 'voting') return showRule(steps, cup, votedGame(cup, steps.moment.random));
  if (cup.phase === 'rule') return play(steps, cup, formOf(cup.game)?.setup(cup));
  // No board or puzzle could be made, so the players choose again.
  if (!result) return callVote(steps, cup);
  if (cup.phase === 'playing')
    return changeParty(steps, { cup: { ...cup, phase: 'ending', dueAt: nowIn(steps) + result.endingMs } });
  if (result.next) return play(steps, cup, result.next);

  const played = [...cup.played, playedGame(cup, result)];
  if (played.length < CUP_GAMES) return callVote(steps, { ...cup, played });
  goToLounge(steps);
  const winners = winnersAmong(cupStandings({ played }, steps.room.members));
  changeParty(steps, {
    cup: { ...cup, phase: 'over', dueAt: null, played },
    cupsWon: withOneMore(steps.room.party.cupsWon, winners),
  });
}

function callVote(steps: Decisions, cup: Cup): void {
  const choices = choicesAfter(cup.played, playersAt(steps.room, TABLE).length, steps.moment.random);
  goToLounge(steps);
  changeParty(steps, {
    cup: { ...cup, phase: 'voting', dueAt: nowIn(steps) + VOTING_MS, choices, votes: {} },
  });
}

/** Someone who has just come gets time to read a rule that is new to them. The first one back gets time to vote. */
export function welcomeToCup(steps: Decisions, member: MemberId): void {
  const { cup, briefed } = steps.room.party;
  const players = playersAt(steps.room, TABLE);
  if (!cup || !players.includes(member)) return;
  const isAlone = players.length === 1;
  if (cup.phase === 'rule' && (isAlone || !briefed[keyOf(cup.game)]?.includes(member)))
    showRule(steps, cup, cup.game);
  if (cup.phase === 'voting' && isAlone)
    changeParty(steps, { cup: { ...cup, dueAt: nowIn(steps) + VOTING_MS } });
}

export function showRule(steps: Decisions, cup: Omit<Cup, 'phase' | 'dueAt' | 'game'>, game: CupGame): void {
  const { briefed } = steps.room.party;
  const known = briefed[keyOf(game)] ?? [];
  const newcomers = playersAt(steps.room, TABLE).filter((member) => !known.includes(member));
  goToLounge(steps);
  changeParty(steps, {
    cup: {
      ...cup,
      phase: 'rule',
      dueAt: nowIn(steps) + (newcomers.length > 0 ? RULE_MS : REMINDER_MS),
      game,
    },
    briefed: { ...briefed, [keyOf(game)]: [...known, ...newcomers] },
  });
}

function play(steps: Decisions, cup: Cup, setup: unknown): void {
  const started = startRound(
    steps.room,
    TABLE,
    { activity: cup.game.activity, setup, actor: STARTER, isOfCup: true },
    steps.moment,
  );
  if (!started.ok) return callVote(steps, cup);
  steps.add(...started.value);
  changeParty(steps, { cup: { ...cup, phase: 'playing', dueAt: null } });
}

function goToLounge(steps: Decisions): void {
  if (tableAt(steps.room, TABLE).round.activity === 'lounge') return;
  const started = startRound(
    steps.room,
    TABLE,
    { activity: 'lounge', setup: {}, actor: STARTER },
    steps.moment,
  );
  if (started.ok) steps.add(...started.value);
}
