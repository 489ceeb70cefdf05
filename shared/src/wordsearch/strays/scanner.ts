import type { Size } from '../../grid/cell';
import { isPlaced, type Draft, type Word } from '../draft';
import { lettersOf } from '../shown-letters';
import { rudeSpellings } from '../rude';
import { lettersInUse, mainScript } from '../script';
import { Frame, type Span } from './frame';
import { DEAD_END, Lexicon, NO_LETTER, ROOT, type Match } from './lexicon';

/** A listed or rude word that can be read somewhere other than inside one placed word. */
export interface Stray extends Match {
  readonly span: Span;
}

/** A grid that finds its strays: all of them, or quickly those through one cell that has changed. */
export class Scanner {
  readonly frame: Frame;
  /** By position. */
  readonly codes: Int32Array;
  /** By position and axis: the length of the longest placed word whose span begins there. */
  private readonly claims: Uint8Array;
  private longestClaim = 0;

  constructor(
    size: Size,
    readonly lexicon: Lexicon,
  ) {
    this.frame = new Frame(size);
    this.codes = new Int32Array(this.frame.positions);
    this.claims = new Uint8Array(this.frame.positions * 4);
  }

  write(index: number, letter: string): void {
    this.codes[this.frame.positionOf(index)] = this.lexicon.codeOf(letter);
  }

  /** Marks a span as a placed word's. */
  claim({ first, step, length }: Span): void {
    this.claims[first * 4 + this.frame.axisOf(step)] = Math.max(length, this.claimAt(first, step));
    this.longestClaim = Math.max(this.longestClaim, length);
  }

  release({ first, step }: Span): void {
    this.claims[first * 4 + this.frame.axisOf(step)] = 0;
  }

  isInsideClaim(first: number, step: number, length: number): boolean {
    for (let before = 0; before + length <= this.longestClaim && before * step <= first; before++) {
      if (this.claimAt(first - before * step, step) >= before + length) return true;
    }
    return false;
  }

  /** Whether a word here would lie wholly on a placed word, or a placed word wholly on it. */
  nestsWithClaim({ first, step, length }: Span): boolean {
    for (let offset = 0; offset < length; offset++) {
      const claimed = this.claimAt(first + offset * step, step);
      if (claimed > 0 && offset + claimed <= length) return true;
    }
    return this.isInsideClaim(first, step, length);
  }

  /**
   * @param most A limit for listed words and another for rude ones, so that neither can hide the other.
   * @param through Only the strays that have one of these positions.
   */
  strays(most = Infinity, through?: ReadonlySet<number>): Stray[] {
    const { codes, lexicon } = this;
    const strays: Stray[] = [];
    const left = { listed: most, rude: most };
    for (let first = 0; first < codes.length; first++) {
      if (codes[first] === NO_LETTER) continue;
      const firstNode = lexicon.next(ROOT, codes[first] ?? NO_LETTER);
      for (const step of this.frame.steps) {
        let isWanted = false;
        for (let node = firstNode, length = 1; node !== DEAD_END; length++) {
          isWanted ||= through?.has(first + (length - 1) * step) ?? true;
          if (isWanted && lexicon.endsWord(node)) {
            for (const match of lexicon.matchesAt(node)) {
              const kind = match.watched.word ? 'listed' : 'rude';
              if (left[kind] === 0 || this.isInsideClaim(first, step, length)) continue;
              left[kind]--;
              strays.push({ ...match, span: { first, step, length } });
            }
          }
          node = lexicon.next(node, codes[first + length * step] ?? NO_LETTER);
        }
      }
    }
    return strays;
  }

  hasStrayThrough(position: number): boolean {
    return this.frame.steps.some((step) => this.hasStrayMeeting(position, step, 1));
  }

  /** Whether a stray lies along the same line as a span and shares a cell with it. */
  hasStrayMeeting(first: number, step: number, length: number): boolean {
    const { codes, lexicon } = this;
    for (let offset = length - 1; offset > -lexicon.longest; offset--) {
      const start = first + offset * step;
      if (offset <= 0 && codes[start] === NO_LETTER) break;
      let node = lexicon.next(ROOT, codes[start] ?? NO_LETTER);
      for (let read = 1; node !== DEAD_END; read++) {
        if (offset + read > 0 && lexicon.endsWord(node) && !this.isInsideClaim(start, step, read))
          return true;
        node = lexicon.next(node, codes[start + read * step] ?? NO_LETTER);
      }
    }
    return false;
  }

  private claimAt(position: number, step: number): number {
    return this.claims[position * 4 + this.frame.axisOf(step)] ?? 0;
  }
}

/** Watches some of a draft's words, and the rude words of its language and script. */
export function lexiconOf(draft: Draft, words: readonly Word[]): Lexicon {
  const rude = rudeSpellings(draft, mainScript(draft, lettersInUse(draft)));
  const longestLine = Math.max(draft.size.rows, draft.size.cols);
  return new Lexicon([
    ...words.map((word) => ({ letters: word.letters, word })),
    ...rude.filter(({ length }) => length <= longestLine).map((letters) => ({ letters, word: null })),
  ]);
}

/** The grid that a player would see, watched for the placed words unless told otherwise. */
export function scannerOf(draft: Draft, lexicon = lexiconOf(draft, draft.words.filter(isPlaced))): Scanner {
  const placed = draft.words.filter(isPlaced);
  const scanner = new Scanner(draft.size, lexicon);
  lettersOf(draft).forEach((letter, index) => scanner.write(index, letter ?? ''));
  for (const word of placed) scanner.claim(scanner.frame.spanOf(word.placement, word.letters.length));
  return scanner;
}
