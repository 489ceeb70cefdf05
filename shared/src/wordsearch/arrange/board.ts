import type { Draft, Word } from '../draft';
import { freeIndexes } from '../shown-letters';
import type { Frame, Span } from '../strays/frame';
import { NO_LETTER } from '../strays/lexicon';
import type { Scanner } from '../strays/scanner';
import { LetterMasks } from './letter-masks';

/** Where a word lies, and whether it reads against its span. */
export interface Spot extends Span {
  readonly backwards: boolean;
}

/** A word that the search may move. */
export interface Piece {
  /** Its place in the board's list, counted from 1. */
  readonly id: number;
  readonly codes: Int32Array;
  readonly reversed: Int32Array;
  spot: Spot | null;
}

/** The grid while it is searched: words are laid and lifted over letters that are fixed. */
export class Board {
  readonly frame: Frame;
  readonly masks: LetterMasks;
  readonly pieces: readonly Piece[];
  /** The positions that no hole and no fixed letter takes, in reading order. */
  readonly openPositions: readonly number[];
  blanks: number;
  private lettersLaid = 0;
  /** By position: how many pieces lie there, plus one for a hole or a fixed letter. */
  private readonly depths: Uint8Array;
  /** By position: the XOR of those pieces' ids, which names the piece when there is only one. */
  private readonly owners: Int32Array;
  private readonly fixedCodes: Int32Array;

  /** @param fixed A draft whose placed words stay, and `scanner` its grid without filler or message. */
  constructor(
    fixed: Draft,
    readonly scanner: Scanner,
    movable: readonly Word[],
  ) {
    const { frame, lexicon } = scanner;
    this.frame = frame;
    this.openPositions = freeIndexes(fixed).map((index) => frame.positionOf(index));
    this.blanks = this.openPositions.length;
    this.depths = new Uint8Array(frame.positions).fill(1);
    this.owners = new Int32Array(frame.positions);
    this.fixedCodes = scanner.codes.slice();
    const longest = Math.max(0, ...movable.map(({ letters }) => letters.length));
    this.masks = new LetterMasks(frame.positions, lexicon.codeCount, longest);
    for (const position of this.openPositions) {
      this.depths[position] = 0;
      this.masks.toggle(NO_LETTER, position);
    }
    scanner.codes.forEach((code, position) => code !== NO_LETTER && this.masks.toggle(code, position));
    this.pieces = movable.map(({ letters }, index) => {
      const codes = Int32Array.from(letters, (letter) => lexicon.codeOf(letter));
      return { id: index + 1, codes, reversed: codes.toReversed(), spot: null };
    });
  }

  isBlank(position: number): boolean {
    return this.depths[position] === 0;
  }

  /** The piece that has a cell to itself. */
  soleOwner(position: number): Piece | undefined {
    const id = this.depths[position] === 1 ? (this.owners[position] ?? 0) : 0;
    return id > 0 ? this.pieces[id - 1] : undefined;
  }

  /** Roughly, the share of the laid pieces' letters that have a cell to themselves. */
  ownShare(): number {
    const filled = this.openPositions.length - this.blanks;
    return Math.max(0, (2 * filled) / Math.max(1, this.lettersLaid) - 1);
  }

  waiting(): Piece[] {
    return this.pieces.filter(({ spot }) => spot === null);
  }

  /** The piece's letters must fit there. */
  lay(piece: Piece, spot: Spot): void {
    const codes = spot.backwards ? piece.reversed : piece.codes;
    for (let offset = 0, position = spot.first; offset < spot.length; offset++, position += spot.step) {
      if (this.addOwner(position, piece, 1) === 1) this.write(position, codes[offset] ?? NO_LETTER);
    }
    this.scanner.claim(spot);
    this.lettersLaid += spot.length;
    piece.spot = spot;
  }

  lift(piece: Piece): void {
    const { spot } = piece;
    if (!spot) return;
    for (let offset = 0, position = spot.first; offset < spot.length; offset++, position += spot.step) {
      if (this.addOwner(position, piece, -1) === 0) this.write(position, NO_LETTER);
    }
    this.scanner.release(spot);
    this.lettersLaid -= spot.length;
    piece.spot = null;
  }

  /** Whether a stray uses a letter that a piece brought to its span. */
  hasStrayOn({ first, step, length }: Span): boolean {
    const { scanner } = this;
    if (scanner.hasStrayMeeting(first, step, length)) return true;
    for (let offset = 0, position = first; offset < length; offset++, position += step) {
      if (this.isFixed(position)) continue;
      for (const across of this.frame.steps) {
        if (across !== step && scanner.hasStrayMeeting(position, across, 1)) return true;
      }
    }
    return false;
  }

  /** Lifting PLATINUM bares a stray TIN if other words cross it at those three cells. */
  hasBaredStray({ first, step, length }: Span): boolean {
    return this.scanner.hasStrayMeeting(first, step, length);
  }

  /** Puts some pieces back where they were. */
  restore(pieces: readonly Piece[], spots: readonly (Spot | null)[]): void {
    for (const piece of pieces) this.lift(piece);
    pieces.forEach((piece, index) => {
      const spot = spots[index];
      if (spot) this.lay(piece, spot);
    });
  }

  private isFixed(position: number): boolean {
    return this.fixedCodes[position] !== NO_LETTER;
  }

  private addOwner(position: number, { id }: Piece, change: 1 | -1): number {
    this.owners[position] = (this.owners[position] ?? 0) ^ id;
    return (this.depths[position] = (this.depths[position] ?? 0) + change);
  }

  private write(position: number, code: number): void {
    this.masks.toggle(this.scanner.codes[position] ?? NO_LETTER, position);
    this.masks.toggle(code, position);
    this.scanner.codes[position] = code;
    this.blanks += code === NO_LETTER ? 1 : -1;
  }
}
