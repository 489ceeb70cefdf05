import { pick } from '../../core/random';
import type { Board, Piece, Spot } from './board';
import { STEPS_TO_CHECK, type Placer, type Rating } from './placer';
import { longestFirst } from './spread';

/** In cells: a move that fills this many more is kept about one time in three. */
const TEMPERATURE = 1.4;
/** Added at random to a spot's count of shared letters, so that a near-best spot sometimes wins. */
const NOISE = 1;
/** Added at random to a word's length when the order of laying is chosen. */
const DISORDER = 3;
/** Added to a waiting word's length, so that it gets a gap before the word that left it. */
const HEAD_START = 2;
/** A move tears the grid at up to this many points, so that words can change places. */
const MOST_TEARS = 5;
const MOST_TORN = 7;
/** A larger move is seldom kept. */
const MOST_LIFTED = 7;
const TEAR_REACH = 2;
/** A tear's centre is drawn up to this many times in search of a blank, since gaps that join can take a word. */
const DRAWS_FOR_BLANK = 5;
const MOST_RETRIED = 3;
/** What a waiting word costs at first, in cells for each letter. Above 1, the short words do the waiting. */
const WAITING_COST = 1.9;
/** How much that grows each time the word is tried in vain. */
const IMPATIENCE = 0.01;
/** Every so many moves, each word keeps this share of what it has gained, or in time all would push at any price. */
const MOVES_PER_FADING = 256;
const FADED_SHARE = 0.975;
/** The share of a word's letters that need a blank, in a well-packed grid of ordinary words. */
const OWN_SHARE = 0.64;
const STEPS_TO_TEAR = 20;
const MOVES_PER_REPORT = 1024;

/**
 * Packs by ruin and recreate. Each move tears out a few words near random cells, then lays them and some
 * waiting words again, longest first, each where it shares the most letters. A move is kept by the rule
 * of annealing, on a cost of the cells filled plus a charge for each word left waiting. The charge grows
 * while a word waits, until an awkward word pushes out an easier one, and fades afterwards.
 */
export class Packer {
  private readonly board: Board;
  private readonly neighbourhoods: (number[] | undefined)[];
  /** By piece id. */
  private readonly surcharges: Float64Array;
  /** By piece id: its place in the order of the move in hand. */
  private readonly ranks: Float64Array;
  private waiting: Piece[] = [];

  constructor(private readonly placer: Placer) {
    this.board = placer.board;
    this.neighbourhoods = Array.from({ length: this.board.frame.positions });
    this.ranks = new Float64Array(this.board.pieces.length + 1);
    this.surcharges = new Float64Array(this.board.pieces.length + 1);
  }

  /** Lays each waiting piece at its greatest overlap. */
  layGreedily(): void {
    for (const piece of longestFirst(this.board.waiting())) this.placer.place(piece, this.overlap);
  }

  /**
   * Moves until every piece is laid with `reserve` blanks to spare, or the steps run out; then the best layout
   * seen is left. Nothing depends on the limit, so what succeeds with few steps succeeds the same with more.
   */
  pack(reserve: number, stepLimit: number, onProgress: (fraction: number) => void): void {
    const { board, placer } = this;
    this.waiting = board.waiting();
    if (board.pieces.length === 0 || board.openPositions.length === 0) return;
    const shortfall = (): number =>
      this.waiting.length * board.frame.positions + Math.max(0, reserve - board.blanks);
    const spots = (): (Spot | null)[] => board.pieces.map(({ spot }) => spot);
    let best = { shortfall: shortfall(), spots: spots() };
    for (let moves = 1; best.shortfall > 0 && placer.steps < stepLimit; moves++) {
      this.move();
      if (shortfall() < best.shortfall) best = { shortfall: shortfall(), spots: spots() };
      if (moves % MOVES_PER_FADING === 0) this.fadeSurcharges();
      if (moves % MOVES_PER_REPORT === 0) onProgress(Math.min(1, placer.steps / stepLimit));
    }
    board.restore(board.pieces, best.spots);
  }

  private move(): void {
    const { board, placer } = this;
    const { random } = placer;
    const moved = this.chooseMoved();
    const before = moved.map(({ spot }) => spot);
    // The dice are thrown first, so that a move can be dropped as soon as it has cost too much.
    let blanksToKeep = board.blanks + TEMPERATURE * Math.log(1 - random.fraction());
    for (const piece of moved) if (!piece.spot) blanksToKeep -= this.waitingCost(piece);
    placer.steps += STEPS_TO_TEAR;

    // Most moves are dropped, so strays are looked for only in one worth keeping. If it has any, it is made
    // again with each word checked as it is laid.
    const kept =
      this.relay(moved, blanksToKeep, false) &&
      (this.isSound(moved, before) || (this.relay(moved, blanksToKeep, true) && this.isSound(moved, before)));
    if (!kept) board.restore(moved, before);
    else if (moved.some(({ spot }, index) => !spot !== !before[index])) this.waiting = board.waiting();
  }

  /** Lifts pieces and lays them again. False as soon as too few blanks are likely to be left. */
  private relay(pieces: readonly Piece[], blanksToKeep: number, checked: boolean): boolean {
    const { board, placer } = this;
    // Lists in a small alphabet share more, so the grid's own figure is used when it is lower.
    const ownShare = Math.min(OWN_SHARE, board.ownShare());
    let lettersToCome = 0;
    let charges = 0;
    for (const piece of pieces) {
      board.lift(piece);
      lettersToCome += piece.codes.length;
    }
    for (const piece of pieces) {
      if (!placer.place(piece, this.overlap, { checked })) charges += this.waitingCost(piece);
      lettersToCome -= piece.codes.length;
      if (board.blanks - charges - ownShare * lettersToCome < blanksToKeep) return false;
    }
    return true;
  }

  private isSound(pieces: readonly Piece[], before: readonly (Spot | null)[]): boolean {
    const { board, placer } = this;
    return pieces.every(({ spot }, index) => {
      const old = before[index];
      if (spot && old && isSameSpot(spot, old)) return true;
      placer.steps += STEPS_TO_CHECK;
      return !(old && board.hasBaredStray(old)) && !(spot && board.hasStrayOn(spot));
    });
  }

  /** Some laid pieces and some waiting ones, roughly longest first. */
  private chooseMoved(): Piece[] {
    const { board, ranks } = this;
    const { random } = this.placer;
    const moved: Piece[] = [];
    const add = (piece: Piece | undefined): void => {
      if (!piece || moved.includes(piece)) return;
      const length = piece.codes.length + (piece.spot ? 0 : HEAD_START);
      const rank = (ranks[piece.id] = length + DISORDER * random.fraction());
      // An insertion sort: for so few, the built-in one takes as long as the search.
      let at = moved.length;
      for (
        let ahead = moved.at(-1);
        ahead && (ranks[ahead.id] ?? 0) < rank;
        ahead = at > 0 ? moved[at - 1] : undefined
      ) {
        moved[at--] = ahead;
      }
      moved[at] = piece;
    };
    for (let tears = 1 + random.below(MOST_TEARS); tears > 0 && moved.length < MOST_LIFTED; tears--) {
      const near = this.around(this.drawCentre());
      for (let draws = 1 + random.below(MOST_TORN); draws > 0 && moved.length < MOST_LIFTED; draws--)
        add(board.soleOwner(this.drawFrom(near)));
    }
    for (let draws = Math.min(MOST_RETRIED, this.waiting.length); draws > 0; draws--) {
      const piece = pick(this.waiting, random);
      this.surcharges[piece.id] = (this.surcharges[piece.id] ?? 0) + IMPATIENCE;
      add(piece);
    }
    return moved;
  }

  private drawCentre(): number {
    const { board } = this;
    for (let draws = 1; ; draws++) {
      const centre = this.drawFrom(board.openPositions);
      if (draws === DRAWS_FOR_BLANK || board.isBlank(centre)) return centre;
    }
  }

  private fadeSurcharges(): void {
    this.surcharges.forEach((surcharge, id) => (this.surcharges[id] = surcharge * FADED_SHARE));
  }

  /** Much quicker than `pick`, and even enough. */
  private drawFrom(positions: readonly number[]): number {
    return positions[Math.floor(positions.length * this.placer.random.fraction())] ?? 0;
  }

  private around(centre: number): number[] {
    return (this.neighbourhoods[centre] ??= this.board.frame.around(centre, TEAR_REACH));
  }

  private waitingCost({ id, codes }: Piece): number {
    return WAITING_COST * codes.length + (this.surcharges[id] ?? 0);
  }

  private readonly overlap: Rating = (first, { step }, { codes: { length } }) => {
    let shared = 0;
    for (let offset = 0; offset < length; offset++) if (!this.board.isBlank(first + offset * step)) shared++;
    return shared + NOISE * this.placer.random.fraction();
  };
}

function isSameSpot(one: Spot, other: Spot): boolean {
  return one.first === other.first && one.step === other.step && one.backwards === other.backwards;
}
