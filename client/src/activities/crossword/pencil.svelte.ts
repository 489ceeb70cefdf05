import type { Cursor, Stroke } from '@gridhall/shared/activities/crossword/commands';
import type { ClueView, CourseView } from '@gridhall/shared/activities/crossword/view-types';
import { itemAt, range } from '@gridhall/shared/core/lists';
import { cellAt, indexOf, isInside } from '@gridhall/shared/grid/cell';
import { advance, type Direction } from '@gridhall/shared/grid/direction';
import { toLetters } from '@gridhall/shared/letters/letters';
import { crosswordText as t } from '../../i18n/generated/crossword';
import { messages } from '../../ui/messages.svelte';
import type { CrosswordGame } from './game.svelte';

/** For so long after its last letter, a hand may still be typing the end of a word that has been solved meanwhile. */
const FOLLOW_THROUGH_MS = 1500;

/** Where this member is writing, and what each key does from there. */
export class Pencil {
  cursor: Cursor;
  readonly #game: CrosswordGame;
  readonly #course: CourseView;
  /** Whether the last letter typed went in the cursor's own cell, as at the end of a word. */
  #isAtEnd = false;
  #typedAt = -Infinity;
  #tail = { letters: [] as string[], until: 0 };

  constructor(game: CrosswordGame, course: CourseView) {
    this.#game = game;
    this.#course = course;
    const word = Math.max(
      0,
      course.list.findIndex((_, id) => !game.isSolved(id)),
    );
    this.cursor = $state.raw({ word, cell: itemAt(itemAt(course.list, word).cells, 0) });
  }

  get clue(): ClueView {
    return itemAt(this.#course.list, this.cursor.word);
  }

  /** The word's cells from the cursor on. */
  get ahead(): number[] {
    return this.clue.cells.slice(this.clue.cells.indexOf(this.cursor.cell));
  }

  goTo(word: number, cell = itemAt(itemAt(this.#course.list, word).cells, 0)): void {
    this.cursor = { word, cell };
    this.#isAtEnd = false;
    this.#typedAt = -Infinity;
    this.#tail.until = 0;
  }

  /** Tells a screen reader which square of the word this is, and what it holds. */
  announce(): void {
    const { cell } = this.cursor;
    messages.announce(`${this.clue.cells.indexOf(cell) + 1}: ${this.#game.letterAt(cell) || t.blank}`);
  }

  /** To the next word that is unsolved, or with -1 the one before. */
  skip(way: 1 | -1): void {
    const { length } = this.#course.list;
    const inTurn = range(length).map((step) => (this.cursor.word + way * (step + 1) + length) % length);
    this.goTo(inTurn.find((word) => !this.#game.isSolved(word)) ?? this.cursor.word);
  }

  /** From a word that has just been solved. */
  moveOn(): void {
    const letters = this.#isAtEnd ? [] : this.ahead.map((cell) => this.#game.letterAt(cell));
    const until = this.#typedAt + FOLLOW_THROUGH_MS;
    this.skip(1);
    this.#tail = { letters, until };
  }

  /** A tap on the cursor's own cell turns it. */
  tap(cell: number): void {
    const { list } = this.#course;
    const words = range(list.length).filter((word) => list[word]?.cells.includes(cell));
    const keepsWay = (word: number): boolean => list[word]?.isDown === this.clue.isDown;
    const worth = (word: number): number =>
      cell === this.cursor.cell
        ? Number(!keepsWay(word))
        : 2 * Number(!this.#game.isSolved(word)) + Number(keepsWay(word));
    const [word] = words.sort((one, other) => worth(other) - worth(one));
    if (word !== undefined) this.goTo(word, cell);
  }

  /** To the next square that way, over any gap. */
  step(direction: Direction): void {
    const { size, list } = this.#course;
    const isDown = direction === 'N' || direction === 'S';
    for (
      let at = advance(cellAt(size, this.cursor.cell), direction);
      isInside(size, at);
      at = advance(at, direction)
    ) {
      const cell = indexOf(size, at);
      const words = range(list.length).filter((word) => list[word]?.cells.includes(cell));
      const word = words.find((one) => list[one]?.isDown === isDown) ?? words[0];
      if (word !== undefined) return this.goTo(word, cell);
    }
  }

  /** A letter that is already fixed may be typed or skipped, since people do both. */
  type(text: string): void {
    const game = this.#game;
    const isRetrying = this.#isAtEnd && game.isWrong(this.cursor.word);
    const strokes = isRetrying ? this.#startAgain() : [];
    for (const letter of this.#lettersOf(text)) {
      if (performance.now() < this.#tail.until && letter === this.#tail.letters.shift()) continue;
      this.#tail.until = 0;
      const cell = this.ahead.find((one) => !game.isFixed(one) || game.letterAt(one) === letter);
      if (cell === undefined || this.#isAtEnd) continue;
      if (!game.isFixed(cell)) strokes.push({ cell, letter });
      const next = this.clue.cells[this.clue.cells.indexOf(cell) + 1];
      this.cursor = { ...this.cursor, cell: next ?? cell };
      this.#isAtEnd = next === undefined;
      this.#typedAt = performance.now();
    }
    this.#write(
      strokes.filter(({ cell }, index) => !strokes.slice(index + 1).some((later) => later.cell === cell)),
    );
    // No verdict will come to move the cursor on.
    if (this.#isAtEnd && game.room.status === 'reconnecting') this.skip(1);
  }

  /** Rubs out the cursor's letter, or else the nearest before it that can be changed. */
  erase(): void {
    const game = this.#game;
    const { word, cell: at } = this.cursor;
    const before = this.clue.cells.slice(0, this.clue.cells.indexOf(at));
    const cell = game.letterAt(at) && !game.isFixed(at) ? at : before.findLast((one) => !game.isFixed(one));
    if (cell === undefined) return;
    this.goTo(word, cell);
    this.#write(game.letterAt(cell) ? [{ cell, letter: '' }] : []);
  }

  /** Goes back to the start, and rubs out the letters that no other word has a share in. */
  #startAgain(): Stroke[] {
    const { word } = this.cursor;
    const shared = this.#course.list.flatMap(({ cells }, other) => (other === word ? [] : cells));
    this.goTo(word);
    return this.clue.cells
      .filter((cell) => !shared.includes(cell) && !this.#game.isFixed(cell))
      .map((cell) => ({ cell, letter: '' }));
  }

  #write(letters: Stroke[]): void {
    if (letters.length > 0) this.#game.room.session.play({ type: 'write', letters });
  }

  /** An accent is dropped unless this puzzle has that letter. */
  #lettersOf(text: string): string[] {
    const course = this.#course;
    return toLetters(text, { ...course, keepAccents: true }).flatMap((letter) =>
      course.extraLetters.includes(letter) ? letter : toLetters(letter, course),
    );
  }
}
