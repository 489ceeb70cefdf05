import { range } from '../core/lists';
import type { Size } from '../grid/cell';

/** A word as the search knows it. Letters are numbered from 1. */
export interface Strand {
  readonly letters: Uint16Array;
  /** The step from one letter to the next when it lies across: 1, or -1 for a word that reads leftwards. */
  readonly across: number;
}

/** A word's first cell, and the step to its next. */
export interface Spot {
  readonly word: number;
  readonly first: number;
  readonly step: number;
}

const ACROSS = 1;
const DOWN = 2;
const CLOSED = 4;
const NOT_LAID = -1;
/** A power of two that any canvas fits, so that finding a cell's row takes no division. */
const WIDTH_BITS = 8;
const WIDTH = 2 ** WIDTH_BITS;
const FAR = 1000;

/** The grid that the search writes on. It has a rim of closed cells, so that no step needs a test of its bounds. */
export class Lattice {
  readonly width = WIDTH;
  readonly #strands: readonly Strand[];
  readonly #letters: Uint16Array;
  readonly #ways: Uint8Array;
  /** By cell, a word that runs through it; and by word, one nearer to the head of its piece. */
  readonly #owners: Uint16Array;
  readonly #joinedTo: Int16Array;
  /** By letter, the cells that hold it. */
  readonly #holding: number[][];
  spots: Spot[] = [];
  crossings = 0;
  /** How many groups of words there are that don't touch each other. */
  pieces = 0;
  top = FAR;
  left = FAR;
  #bottom = -FAR;
  #right = -FAR;

  constructor(strands: readonly Strand[], { rows, cols }: Size, holes: readonly number[]) {
    this.#strands = strands;
    this.#holding = range(1 + Math.max(0, ...strands.map(({ letters }) => Math.max(...letters)))).map(
      () => [],
    );
    this.#letters = new Uint16Array(WIDTH * (rows + 2));
    this.#ways = new Uint8Array(this.#letters.length).fill(CLOSED);
    this.#owners = new Uint16Array(this.#letters.length);
    this.#joinedTo = new Int16Array(strands.length).fill(NOT_LAID);
    for (let row = 0; row < rows; row++) this.#ways.fill(0, this.cellAt(row, 0), this.cellAt(row, cols));
    for (const hole of holes) this.#ways[this.cellAt(Math.floor(hole / cols), hole % cols)] = CLOSED;
  }

  cellAt(row: number, col: number): number {
    return (row + 1) * WIDTH + col + 1;
  }

  rowOf(cell: number): number {
    return (cell >> WIDTH_BITS) - 1;
  }

  colOf(cell: number): number {
    return (cell & (WIDTH - 1)) - 1;
  }

  lettersOf(word: number): Uint16Array {
    return this.#strands[word]?.letters ?? new Uint16Array();
  }

  cellsHolding(letter: number): readonly number[] {
    return this.#holding[letter] ?? [];
  }

  /** The step by which a word would cross at this cell; 0 if two cross there already. */
  stepThrough(cell: number, word: number): number {
    const ways = this.#ways[cell];
    return ways === ACROSS ? WIDTH : ways === DOWN ? (this.#strands[word]?.across ?? 1) : 0;
  }

  /** How many words it would cross there; -1 if it would clash with one, lie beside one, or run on into one. */
  crossingsAt(word: number, first: number, step: number): number {
    const letters = this.lettersOf(word);
    const grid = this.#letters;
    const ways = this.#ways;
    const barred = step === WIDTH ? DOWN : ACROSS;
    const side = step === WIDTH ? 1 : WIDTH;
    const end = first + letters.length * step;
    if (first < WIDTH || end < 0 || end >= grid.length || (grid[first - step] ?? 0) | (grid[end] ?? 0))
      return -1;
    let crossings = 0;
    for (let position = 0, cell = first; cell !== end; position++, cell += step) {
      const held = grid[cell];
      if (held === 0) {
        if ((grid[cell - side] ?? 0) | (grid[cell + side] ?? 0) | (ways[cell] ?? 0)) return -1;
      } else if (held === letters[position] && !((ways[cell] ?? 0) & barred)) crossings++;
      else return -1;
    }
    return crossings;
  }

  /** Of the box round its letters. */
  get rows(): number {
    return Math.max(0, this.#bottom - this.top + 1);
  }

  get cols(): number {
    return Math.max(0, this.#right - this.left + 1);
  }

  holds(word: number): boolean {
    return this.#joinedTo[word] !== NOT_LAID;
  }

  /** How many rows or columns away a cell is from the nearest letter of a word. */
  distance({ word, first, step }: Spot, cell: number): number {
    const last = first + (this.lettersOf(word).length - 1) * step;
    const low = Math.min(first, last);
    const high = Math.max(first, last);
    const row = this.rowOf(cell);
    const col = this.colOf(cell);
    return Math.max(
      this.rowOf(low) - row,
      row - this.rowOf(high),
      this.colOf(low) - col,
      col - this.colOf(high),
    );
  }

  /** Of that box, if the word were there too. */
  sizeWith(word: number, first: number, step: number): Size {
    const last = first + (this.lettersOf(word).length - 1) * step;
    const low = Math.min(first, last);
    const high = Math.max(first, last);
    return {
      rows: Math.max(this.#bottom, this.rowOf(high)) - Math.min(this.top, this.rowOf(low)) + 1,
      cols: Math.max(this.#right, this.colOf(high)) - Math.min(this.left, this.colOf(low)) + 1,
    };
  }

  lay(spot: Spot): void {
    const { word, first, step } = spot;
    const letters = this.lettersOf(word);
    this.#joinedTo[word] = word;
    this.pieces++;
    for (let position = 0, cell = first; position < letters.length; position++, cell += step) {
      const letter = letters[position] ?? 0;
      if (this.#letters[cell]) this.#cross(word, this.#owners[cell] ?? 0);
      else this.#holding[letter]?.push(cell);
      this.#letters[cell] = letter;
      this.#owners[cell] = word;
      this.#ways[cell] = (this.#ways[cell] ?? 0) | (step === WIDTH ? DOWN : ACROSS);
    }
    const last = first + (letters.length - 1) * step;
    this.top = Math.min(this.top, this.rowOf(first));
    this.#bottom = Math.max(this.#bottom, this.rowOf(last));
    this.left = Math.min(this.left, this.colOf(first), this.colOf(last));
    this.#right = Math.max(this.#right, this.colOf(first), this.colOf(last));
    this.spots.push(spot);
  }

  clear(): void {
    for (const { word, first, step } of this.spots)
      for (let left = this.lettersOf(word).length, cell = first; left > 0; left--, cell += step)
        this.#letters[cell] = this.#ways[cell] = 0;
    for (const cells of this.#holding) while (cells.length > 0) cells.pop();
    this.#joinedTo.fill(NOT_LAID);
    this.spots = [];
    this.crossings = this.pieces = 0;
    this.top = this.left = FAR;
    this.#bottom = this.#right = -FAR;
  }

  /** The word that is being laid stands for its whole piece. */
  #cross(word: number, other: number): void {
    this.crossings++;
    let head = other;
    while (this.#joinedTo[head] !== head) head = this.#joinedTo[head] ?? head;
    if (head !== word) this.pieces--;
    this.#joinedTo[head] = word;
  }
}
