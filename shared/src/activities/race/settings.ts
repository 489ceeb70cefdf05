import type { Level } from '../bots';
import { FRIENDS_MODE } from './modes/defaults';
import type * as registry from './modes/registry';
import type { ModeTraits } from './modes/traits';

export const BOARD_SOURCES = ['generated', 'starter', 'own'] as const;

export type Mode = keyof typeof registry;

export const MAX_ROUNDS = 7;
export const MAX_SECONDS = 3600;
/** With more racers than this on copies of a board, tokens and routes would hide it, and each step would cost too much. */
const MOST_SHOWN = 12;

export interface RaceSettings {
  readonly mode: Mode;
  readonly board: (typeof BOARD_SOURCES)[number];
  /** The side of a generated board; null for the mode's usual one. */
  readonly size: number | null;
  readonly difficulty: Level;
  readonly walls: boolean;
  /** Null for what suits the board. A shared board counts no moves. */
  readonly moves: number | null;
  /** In seconds; null for no limit; 'auto' for the mode's usual one. */
  readonly timeLimit: number | null | 'auto';
  /** The length of a series. */
  readonly rounds: number;
  readonly bots: readonly Level[];
  /** When off, a racer on their own copy of the board is told nothing of the others but their own place. */
  readonly liveStandings: boolean;
  /** Someone who arrives mid-round races at once, rather than watching. */
  readonly lateJoin: boolean;
  /** In a mode that has them: traps to drop, gifts, and a last ten seconds that count double. */
  readonly tricks: boolean;
}

export const DEFAULT_SETTINGS: RaceSettings = {
  mode: FRIENDS_MODE,
  board: 'generated',
  size: null,
  difficulty: 'medium',
  walls: false,
  moves: null,
  timeLimit: 'auto',
  rounds: 1,
  bots: [],
  liveStandings: true,
  lateJoin: false,
  tricks: false,
};

export function sideOf({ size }: RaceSettings, { usualSide }: ModeTraits): number {
  return size ?? usualSide;
}

export function timeLimitOf({ timeLimit }: RaceSettings, { usualSeconds }: ModeTraits): number | null {
  return timeLimit === 'auto' ? usualSeconds : timeLimit;
}

/** Where racers play against each other, there are no scores to keep secret. */
export function showsRivals({ liveStandings }: RaceSettings, { needsRivals }: ModeTraits): boolean {
  return needsRivals || liveStandings;
}

export function showsPositions(
  { settings, racers }: { readonly settings: RaceSettings; readonly racers: readonly unknown[] },
  traits: ModeTraits,
): boolean {
  return (
    traits.sharesBoard || (traits.showsPositions && settings.liveStandings && racers.length <= MOST_SHOWN)
  );
}
