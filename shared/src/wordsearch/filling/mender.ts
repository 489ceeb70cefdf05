import { shuffled, type Random } from '../../core/random';
import { alphabetOf } from '../../letters/alphabets';
import type { Draft } from '../draft';
import type { Palette } from './palette';
import { scannerOf, type Scanner } from '../strays/scanner';

/** Draws that keep the palette's frequencies, before each of its letters is tried in turn. */
const DRAWS = 6;
/** With this many strays, weighing them costs more than visiting every cell. */
const MOST_WEIGHED = 1000;

/** Changes some cells of one layer of a draft, each time to a letter that leaves no stray through the cell. */
export class Mender {
  private readonly scanner: Scanner;

  /**
   * @param layer The draft's own filler or loose letters, which are changed in place.
   * @param changeable The cells where that layer shows.
   */
  constructor(
    draft: Draft,
    private readonly layer: string[],
    private readonly changeable: ReadonlySet<number>,
    private readonly palette: Palette,
    private readonly random: Random,
  ) {
    this.scanner = scannerOf(draft);
  }

  /** Writes a letter if it is safe there. */
  tryLetter(index: number, letter: string): boolean {
    const { scanner } = this;
    scanner.write(index, letter);
    const safe = !scanner.hasStrayThrough(scanner.frame.positionOf(index));
    if (safe) this.layer[index] = letter;
    else scanner.write(index, this.layer[index] ?? '');
    return safe;
  }

  redraw(index: number): boolean {
    for (let draw = 0; draw < DRAWS; draw++) {
      if (this.tryLetter(index, this.palette.draw(this.random))) return true;
    }
    return shuffled([...this.palette.letters], this.random).some((letter) => this.tryLetter(index, letter));
  }

  /** The last resort, as among many two-digit numbers, where every digit may complete one of them. */
  redrawFromOtherScript(index: number): boolean {
    const letters = [...shuffled([...alphabetOf('en')], this.random), ...alphabetOf('el')];
    return letters.some((letter) => this.tryLetter(index, letter));
  }

  /**
   * Breaks every stray that has a changeable cell. A change makes no new stray, so one pass is enough.
   * The cells that the most strays share go first, so that few change.
   */
  breakStrays(): void {
    const { frame } = this.scanner;
    const positions = new Set([...this.changeable].map((index) => frame.positionOf(index)));
    const found = this.scanner.strays(MOST_WEIGHED, positions);
    if (found.length >= MOST_WEIGHED) return this.sweep();
    const strays = found.map(({ span }) =>
      frame.indexesOf(span).filter((index) => this.changeable.has(index)),
    );
    const shares = new Map<number, number>();
    for (const index of strays.flat()) shares.set(index, (shares.get(index) ?? 0) + 1);
    const sharesOf = (index: number): number => shares.get(index) ?? 0;
    const mostShared = (cells: number[]): number => Math.max(0, ...cells.map(sharesOf));

    const changed = new Set<number>();
    for (const cells of strays.sort((a, b) => mostShared(b) - mostShared(a))) {
      if (cells.some((index) => changed.has(index))) continue;
      const choices = shuffled(cells, this.random).sort((a, b) => sharesOf(b) - sharesOf(a));
      const mended =
        choices.find((index) => this.redraw(index)) ??
        choices.find((index) => this.redrawFromOtherScript(index));
      if (mended !== undefined) changed.add(mended);
    }
  }

  private sweep(): void {
    const { scanner } = this;
    for (const index of shuffled([...this.changeable], this.random)) {
      if (scanner.hasStrayThrough(scanner.frame.positionOf(index)) && !this.redraw(index))
        this.redrawFromOtherScript(index);
    }
  }
}
