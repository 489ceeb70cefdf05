import { range } from '../../core/lists';
import { pick, type Random } from '../../core/random';
import { alphabetOf } from '../../letters/alphabets';
import { keepsLetter } from '../../letters/language';
import { toLetters } from '../../letters/letters';
import { scriptOfLetter, type Script } from '../../letters/scripts';
import type { Draft } from '../draft';
import { lettersInUse, mainScript } from '../script';

/** What a draft's filler is drawn from. */
export interface Palette {
  /** The script's alphabet, and every other letter that the draft uses. */
  readonly letters: ReadonlySet<string>;
  /** The words' letters that would give them away if the filler had none. */
  readonly unusual: ReadonlySet<string>;
  draw(random: Random): string;
}

/** For words that are not in the script of the draft's language. Hangul has its commonest. */
const SCRIPT_ALPHABETS: Readonly<Partial<Record<Script, string>>> = {
  latin: alphabetOf('en'),
  greek: alphabetOf('el'),
  hebrew: alphabetOf('he'),
  arabic: alphabetOf('ar'),
  devanagari: alphabetOf('hi'),
  // Only what its main languages share. The words bring the rest.
  cyrillic: 'АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ',
  hiragana: 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん',
  katakana: 'アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン',
  hangul:
    '가고구기나노누다대도동라로리마모무문미바보부비사산상서소수시아어오우원이인자전정주지차치파하한해호화',
  han: alphabetOf('zh'),
  thai: 'กขคงจฉชซญดตถทธนบปผพฟภมยรลวศสหอฮ',
  digits: '0123456789',
};

/** Above easy, this much of the filler is drawn from the words' own letters, at their own frequencies. */
const LOOKALIKE_SHARE = 0.75;
/** Unicode keeps each script's letters together, in blocks of this size. */
const BLOCK = 128;

export function paletteOf(draft: Draft): Palette {
  const used = lettersInUse(draft);
  const alphabet = fillerAlphabet(draft, used);
  const letters = new Set([...alphabet, ...used, ...toLetters(draft.message, draft)]);
  const plain = [...letters];
  const own = draft.words.flatMap((word) => word.letters);
  const isOwnLetter = (letter: string): boolean =>
    /\P{ASCII}/u.test(letter) && keepsLetter(draft.language, letter);
  const imitates = draft.difficulty !== 'easy' && own.length > 0;
  // A short list has few letters, and filler made mostly of those would look odd.
  const share = (LOOKALIKE_SHARE * own.length) / (own.length + 10);
  return {
    letters,
    unusual: new Set([...new Set(own)].filter((letter) => !alphabet.has(letter) || isOwnLetter(letter))),
    draw: (random) => pick(imitates && random.fraction() < share ? own : plain, random),
  };
}

function fillerAlphabet(draft: Draft, used: ReadonlySet<string>): Set<string> {
  const script = mainScript(draft, used);
  const alphabet = alphabetOf(draft.language);
  if (scriptOfLetter(alphabet) === script) return new Set(alphabet);
  const inScript = [...used].filter((letter) => scriptOfLetter(letter) === script);
  return new Set(SCRIPT_ALPHABETS[script] ?? lettersAmong(inScript));
}

/** For a script with no alphabet listed: the letters that Unicode sorts between those in use. */
function lettersAmong(used: readonly string[]): string[] {
  const points = used.map((letter) => letter.codePointAt(0) ?? 0);
  const [middle = 0] = points.toSorted((a, b) => a - b).slice(points.length >> 1);
  const near = points.filter((point) => Math.abs(point - middle) < BLOCK);
  const lowest = Math.min(...near);
  return range(Math.max(...near) - lowest + 1)
    .map((offset) => String.fromCodePoint(lowest + offset))
    .filter((letter) => /[\p{Lu}\p{Lo}\p{Nd}]/u.test(letter));
}
