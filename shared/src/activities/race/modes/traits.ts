/** What a mode is like, in terms that the lobby and the browser need too. */
export interface ModeTraits {
  /** Everyone is on one board, and sees everything. Otherwise each has a copy, and a budget of moves. */
  readonly sharesBoard: boolean;
  /** Racers affect each other, so a class plays it in heats, and never as homework. */
  readonly needsRivals: boolean;
  /** Where each has a copy: whether rivals' tokens and routes may be shown. */
  readonly showsPositions: boolean;
  /** Until the race is over. */
  readonly hidesTraps: boolean;
  readonly maxRacers: number;
  /** Of a generated board. */
  readonly usualSide: number;
  readonly usualSeconds: number | null;
  readonly usualRounds: number;
  readonly hasTricks: boolean;
}

/** A mode on a copy of the board each overrides what differs from this. */
export const OWN_COPY: ModeTraits = {
  sharesBoard: false,
  needsRivals: false,
  showsPositions: false,
  hidesTraps: false,
  maxRacers: Infinity,
  usualSide: 7,
  usualSeconds: null,
  usualRounds: 1,
  hasTricks: false,
};
