import type { MemberId } from '../../activities/activity';
import type { Level } from '../../activities/bots';
import type { ActivityName } from '../../activities/catalog';
import type { Feat } from '../../activities/party-rules';
import type { ThemeLanguage } from '../../themes/ids';

export const CUP_GAMES = 5;
export const REACTIONS = ['cheer', 'laugh', 'wow', 'love', 'stuck'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** One of an activity's cup forms. */
export interface CupGame {
  readonly activity: ActivityName;
  readonly form: string;
}

export interface PlayedGame extends CupGame {
  readonly places: readonly { readonly member: MemberId; readonly place: number; readonly points: number }[];
  readonly awards: readonly Feat[];
}

export interface Cup {
  /** A game's rule is shown, it is played, its own ending is watched, and then come the standings and the vote. */
  readonly phase: 'rule' | 'playing' | 'ending' | 'voting' | 'over';
  /** When the phase ends, on the table's clock; null while a game is played, and once the cup is over. */
  readonly dueAt: number | null;
  readonly bots: readonly Level[];
  readonly language: ThemeLanguage;
  /** The one that is next, or being played, or has just been. */
  readonly game: CupGame;
  readonly played: readonly PlayedGame[];
  readonly choices: readonly CupGame[];
  /** An index in `choices`, or null from someone who is ready and doesn't mind. */
  readonly votes: Readonly<Record<MemberId, number | null>>;
  /** When the latest vote was cast. */
  readonly votedAt: number;
}

/** What a room of friends keeps from game to game. */
export interface Party {
  /** The one that is under way, or the last. */
  readonly cup: Cup | null;
  /** For the next cup. Null until someone has chosen. */
  readonly bots: readonly Level[] | null;
  readonly gamesWon: Readonly<Record<MemberId, number>>;
  readonly cupsWon: Readonly<Record<MemberId, number>>;
  /** The last round whose winner has been counted. */
  readonly countedRound: number;
  /** For each game, those who have been shown its rule. */
  readonly briefed: Readonly<Record<string, readonly MemberId[]>>;
  /** Each member's latest, with its time on the table's clock. */
  readonly reactions: Readonly<Record<MemberId, { readonly reaction: Reaction; readonly at: number }>>;
}

export type PartyView = Pick<Party, 'cup' | 'bots' | 'gamesWon' | 'cupsWon' | 'reactions'>;

export type PartyEvent =
  | { readonly type: 'party-changed'; readonly changes: Partial<Party> }
  | { readonly type: 'reacted'; readonly member: MemberId; readonly reaction: Reaction; readonly at: number };

export const NEW_PARTY: Party = {
  cup: null,
  bots: null,
  gamesWon: {},
  cupsWon: {},
  countedRound: 0,
  briefed: {},
  reactions: {},
};

export function isUnderWay(cup: Cup | null): cup is Cup {
  return cup !== null && cup.phase !== 'over';
}

export function evolveParty(party: Party, event: PartyEvent): Party {
  if (event.type === 'party-changed') return { ...party, ...event.changes };
  const { member, reaction, at } = event;
  return { ...party, reactions: { ...party.reactions, [member]: { reaction, at } } };
}
