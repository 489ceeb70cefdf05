import type { Random } from '../core/random';
import type { Size } from '../grid/cell';
import type { Lattice, Spot, Strand } from './lattice';

// Ruin and rebuild: take out the words near one cell, put them back wherever each does most good, and keep the
// result if it is better, or early on not much worse. Every layout on the way is a whole, joined crossword.

/** Places tried. About a third of a second of one core. */
const STEPS = 5_000_000;
/** A short list has few layouts, and is soon done. */
const TURNS_A_PAIR_OF_WORDS = 150;

// What a layout is worth, in cells of its bounding box.
const WORD = 2000;
const EXTRA_PIECE = 1500;
const CROSSING = 12;
/** For each cell by which the longer side is over so many times the shorter. */
const LONG_SIDE = 8;
const ASPECT = 1.45;
const FIRST_TEMPERATURE = 14;
const LAST_TEMPERATURE = 4;
/** Chance in the choice of a place, so that rebuilding doesn't repeat itself. */
const NOISE = 6;
/** A rebuilding is given up once it would need more crossings than this from each word that is left. */
const LIKELY_CROSSINGS = 1;
/** A ruin takes the words that are fewer cells than this from its centre, at most. */
const REACH = 5;
/** Chance in the order of rebuilding, in letters of a word's length. */
const SHUFFLE = 5;

export interface Task {
  readonly lattice: Lattice;
  readonly strands: readonly Strand[];
  readonly pinned: readonly Spot[];
  /** The largest that the bounding box may be. */
  readonly limit: Size;
  /** Where a first word may start, if none is pinned. */
  start(): number;
  readonly random: Random;
  /** The share of the usual steps to take. */
  readonly effort: number;
  readonly onProgress: (fraction: number) => void;
}

interface Layout {
  readonly spots: readonly Spot[];
  readonly worth: number;
}

/** The best layout found. A word that could not be joined is not in it. */
export function searchLayout(task: Task): readonly Spot[] {
  const search = new Search(task);
  let current = search.rebuild([], -Infinity);
  let best = current;
  const steps = task.effort * STEPS;
  const turns =
    task.effort * TURNS_A_PAIR_OF_WORDS * (task.strands.length - task.pinned.length) * task.strands.length;
  for (let turn = 0; turn < turns && search.steps < steps; turn++) {
    const progress = Math.max(turn / turns, search.steps / steps);
    if (turn % 1000 === 0) task.onProgress(progress);
    const temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * progress;
    const least = current.worth + temperature * Math.log(1 - task.random.fraction());
    const next = search.rebuild(search.ruined(current.spots), least);
    if (next.worth >= least) current = next;
    if (next.worth > best.worth) best = next;
  }
  return best.spots;
}

function costOf(rows: number, cols: number): number {
  return rows * cols + LONG_SIDE * Math.max(0, Math.max(rows, cols) - ASPECT * Math.min(rows, cols));
}

class Search {
  readonly #task: Task;
  /** The best place so far for the word in hand. */
  #best: Spot | null = null;
  #bestWorth = -Infinity;
  steps = 0;

  constructor(task: Task) {
    this.#task = task;
  }

  /** The unpinned words that keep clear of a cell chosen at random. */
  ruined(spots: readonly Spot[]): Spot[] {
    const { lattice, pinned, random } = this.#task;
    const anyFree = (): Spot | undefined =>
      spots[pinned.length + Math.floor(random.fraction() * (spots.length - pinned.length))];
    const struck = anyFree();
    if (!struck) return [];
    const centre =
      struck.first + struck.step * Math.floor(random.fraction() * lattice.lettersOf(struck.word).length);
    const reach = Math.floor(random.fraction() * REACH);
    // Now and then another word goes too, so that words can change ends.
    const far = random.fraction() < 0.5 ? anyFree() : struck;
    return spots.filter(
      (spot, index) => index >= pinned.length && spot !== far && lattice.distance(spot, centre) > reach,
    );
  }

  /** It stops short, with a worth of minus infinity, once it is unlikely to be worth `least`. */
  rebuild(kept: readonly Spot[], least: number): Layout {
    const { lattice, strands, pinned } = this.#task;
    lattice.clear();
    for (const spot of pinned) lattice.lay(spot);
    // A word may hang on one that comes later in the order, so those that fail are tried once more.
    this.#layJoined(this.#layJoined(kept));
    this.steps += 4 * strands.length;
    let waiting = this.#unlaid();
    for (let before = Infinity; waiting.length < before;) {
      before = waiting.length;
      const failed: number[] = [];
      for (const word of waiting) {
        const hope = (strands.length - lattice.spots.length) * (WORD + CROSSING * LIKELY_CROSSINGS);
        if (this.#worth() + EXTRA_PIECE * (lattice.pieces - 1) + hope + CROSSING < least)
          return { spots: [], worth: -Infinity };
        if (!this.#layBest(word)) failed.push(word);
      }
      waiting = failed;
    }
    return { spots: lattice.spots, worth: this.#worth() };
  }

  #worth(): number {
    const { spots, pieces, crossings, rows, cols } = this.#task.lattice;
    return WORD * spots.length - EXTRA_PIECE * (pieces - 1) + CROSSING * crossings - costOf(rows, cols);
  }

  /** Roughly the longest first, since those are the hardest to fit in. */
  #unlaid(): number[] {
    const { lattice, strands, random } = this.#task;
    const words: number[] = [];
    const ranks: number[] = [];
    for (let word = 0; word < strands.length; word++) {
      if (lattice.holds(word)) continue;
      const rank = lattice.lettersOf(word).length + SHUFFLE * random.fraction();
      let at = words.length;
      for (; at > 0 && (ranks[at - 1] ?? 0) < rank; at--) {
        words[at] = words[at - 1] ?? 0;
        ranks[at] = ranks[at - 1] ?? 0;
      }
      words[at] = word;
      ranks[at] = rank;
    }
    return words;
  }

  /** Gives those that would not be joined. */
  #layJoined(spots: readonly Spot[]): Spot[] {
    const { lattice } = this.#task;
    return spots.filter((spot) => {
      const isJoined =
        lattice.crossingsAt(spot.word, spot.first, spot.step) >= Math.min(1, lattice.spots.length);
      if (isJoined) lattice.lay(spot);
      return !isJoined;
    });
  }

  #layBest(word: number): boolean {
    const { lattice, strands } = this.#task;
    const letters = lattice.lettersOf(word);
    this.#best = null;
    this.#bestWorth = -Infinity;
    if (lattice.spots.length === 0)
      for (const step of [strands[word]?.across ?? 1, lattice.width])
        this.#consider(word, this.#task.start(), step);
    for (let position = 0; position < letters.length; position++) {
      const cells = lattice.cellsHolding(letters[position] ?? 0);
      this.steps += cells.length;
      for (const cell of cells) {
        const step = lattice.stepThrough(cell, word);
        if (step !== 0) this.#consider(word, cell - position * step, step);
      }
    }
    if (this.#best) lattice.lay(this.#best);
    return this.#best !== null;
  }

  #consider(word: number, first: number, step: number): void {
    const { lattice, limit, random } = this.#task;
    const crossings = lattice.crossingsAt(word, first, step);
    if (crossings < 0) return;
    const { rows, cols } = lattice.sizeWith(word, first, step);
    const plain = CROSSING * crossings - costOf(rows, cols);
    if (rows > limit.rows || cols > limit.cols || plain + NOISE <= this.#bestWorth) return;
    const worth = plain + NOISE * random.fraction();
    if (worth <= this.#bestWorth) return;
    this.#best = { word, first, step };
    this.#bestWorth = worth;
  }
}
