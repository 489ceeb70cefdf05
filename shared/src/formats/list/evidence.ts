import { shareWhere } from '../../core/lists';
import { isPartOfSpeech, isPronunciation, withoutAnnotations } from '../../letters/annotations';
import { scriptOf, type Script } from '../../letters/scripts';
import type { Row } from './reading';

/** What a whole column shows of itself. */
export interface Evidence {
  readonly values: readonly string[];
  readonly script: Script;
  /** Most of its cells are three words or more. */
  readonly isProse: boolean;
  /** A few values come again and again, as a topic's or a level's do. */
  readonly isRepetitive: boolean;
  /** It is about the words and no clue to them: numbers, ids, links, parts of speech or pronunciations. */
  readonly isApparatus: boolean;
  readonly isNumeric: boolean;
  /** Its cells differ mostly by their digits, as ids do. */
  readonly isSerial: boolean;
}

/** Guesses rest on the top of a long list. */
const SAMPLE_ROWS = 1000;
const SAMPLE_LENGTH = 200;
const CODE_OR_LINK = /^(?:https?:|www\.|[A-C][12]$)|\.(?:mp3|wav|ogg|png|jpe?g|gif|svg)$|^\S*\d\S*$|\w_\w/i;
const TONE_MARKS = /[āēīōūǖǎěǐǒǔǚǘǜ]/;

export function isNumeric(field: string): boolean {
  return /\d/.test(field) && !/\p{L}/u.test(field);
}

export function isPhrase(text: string): boolean {
  return text.split(' ', 3).length === 3;
}

export function evidenceOf(body: readonly Row[], column: number): Evidence {
  const values = body
    .slice(0, SAMPLE_ROWS)
    .flatMap(({ fields }) => fields[column]?.slice(0, SAMPLE_LENGTH) || []);
  const mostly = (test: (value: string) => boolean): boolean => shareWhere(values, test) > 0.7;
  return {
    values,
    script: scriptOf(values.slice(0, 50).join('')),
    isProse: values.length > 0 && shareWhere(values, (value) => isPhrase(withoutAnnotations(value))) >= 0.5,
    isRepetitive: values.length > 1 && new Set(values).size <= values.length / 2,
    isApparatus:
      mostly(isPartOfSpeech) ||
      mostly((value) => CODE_OR_LINK.test(value)) ||
      mostly((value) => isPronunciation(value) && isPronunciation(withoutAnnotations(value))),
    isNumeric: values.every(isNumeric),
    isSerial: new Set(values.map((value) => value.replace(/\d/g, ''))).size <= values.length / 2,
  };
}

/** Whether a column only says the words again: in another script's characters, as a reading, or within examples. */
export function restates(body: readonly Row[], column: number, wordColumn: number): boolean {
  const [own, words] = [evidenceOf(body, column), evidenceOf(body, wordColumn)];
  const isEastern = (script: Script): boolean => ['han', 'hiragana', 'katakana'].includes(script);
  if (isEastern(words.script) && !own.isProse) {
    const isKana = shareWhere(own.values, (value) => !/\p{sc=Han}/u.test(value)) > 0.7;
    if (isEastern(own.script) ? isKana : shareWhere(own.values, (value) => TONE_MARKS.test(value)) > 0.3)
      return true;
  }
  const holdsWord = ({ fields }: Row): boolean => {
    const word = withoutAnnotations(fields[wordColumn] ?? '').toLowerCase();
    return word !== '' && (fields[column] ?? '').toLowerCase().includes(word);
  };
  return shareWhere(body.slice(0, SAMPLE_ROWS), holdsWord) >= 0.4;
}
