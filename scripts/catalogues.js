// Reads the message catalogues, and checks each language against the English.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from '@messageformat/parser';

/**
 * @typedef {{ [key: string]: string | Messages }} Messages
 * @typedef {'text' | 'number' | 'choice'} PlaceholderKind
 */

const MAIN_FOLDER = 'shared/messages';
const ACTIVITIES = 'shared/src/activities';
/** Values that the code reads, and that nobody is shown as a sentence. */
const DATA_KEYS = ['direction', 'listLocale', 'genders', 'pictureRows'];
/** A placeholder that is always given, and that only some languages need. */
const OPTIONAL = 'gender';

/** The customary tag of a right-to-left language that doesn't exist. */
export const PSEUDO_LANGUAGE = 'ar-XB';

/**
 * Each language's sections. An activity may keep sections of its own, in `messages` in its folder.
 * @returns {Record<string, Messages>}
 */
export function readCatalogues() {
  const own = readdirSync(ACTIVITIES).map((name) => `${ACTIVITIES}/${name}/messages`);
  const folders = [MAIN_FOLDER, ...own.filter(existsSync)];
  return Object.fromEntries(
    readdirSync(MAIN_FOLDER).map((file) => [
      file.replace('.json', ''),
      Object.assign({}, ...folders.map((folder) => JSON.parse(readFileSync(`${folder}/${file}`, 'utf8')))),
    ]),
  );
}

/**
 * @param {string} message
 * @returns {Map<string, PlaceholderKind>}
 */
export function placeholdersOf(message) {
  /** @type {Map<string, PlaceholderKind>} */
  const found = new Map();
  /** @param {import('@messageformat/parser').Token} token */
  const visit = (token) => {
    if (!('arg' in token)) return;
    if (token.type !== 'argument') found.set(token.arg, token.type === 'select' ? 'choice' : 'number');
    else if (!found.has(token.arg)) found.set(token.arg, 'text');
    if ('cases' in token) token.cases.flatMap(({ tokens }) => tokens).forEach(visit);
  };
  parse(message).forEach(visit);
  return found;
}

/**
 * The keys that a translation lacks or has too many, and those whose placeholders differ.
 * @param {Messages | string | undefined} english
 * @param {Messages | string | undefined} translated
 * @param {string} key
 * @returns {string[]}
 */
export function faultsIn(english, translated, key) {
  if (english === undefined) return [`${key} is not in the English`];
  if (typeof translated !== typeof english || translated === undefined) return [`${key} is missing`];
  if (typeof english === 'object' && typeof translated === 'object') {
    return Object.keys({ ...english, ...translated }).flatMap((name) =>
      faultsIn(english[name], translated[name], `${key}.${name}`),
    );
  }
  try {
    const [wanted, given] = [english, translated].map((message) =>
      [...placeholdersOf(/** @type {string} */ (message)).keys()]
        .filter((name) => name !== OPTIONAL)
        .sort()
        .join(', '),
    );
    return wanted === given ? [] : [`${key} must have the placeholders {${wanted}}, and has {${given}}`];
  } catch (error) {
    return [`${key} is not an ICU message: ${String(error)}`];
  }
}

/**
 * The English with two fifths more in Arabic letters, to try layouts with.
 * @param {Messages} english
 * @returns {Messages}
 */
export function pseudoTranslate(english) {
  return Object.fromEntries(
    Object.entries(english).map(([key, value]) => {
      if (DATA_KEYS.includes(key)) return [key, key === 'direction' ? 'rtl' : value];
      if (typeof value === 'object') return [key, pseudoTranslate(value)];
      return [key, `${value} ${filler(Math.ceil(0.4 * lengthOf(parse(value))))}`];
    }),
  );
}

/**
 * About how many characters a message shows.
 * @param {import('@messageformat/parser').Token[]} tokens
 * @returns {number}
 */
function lengthOf(tokens) {
  return tokens.reduce((sum, token) => {
    if ('cases' in token) return sum + Math.max(...token.cases.map((one) => lengthOf(one.tokens)));
    return sum + (token.type === 'content' ? token.value.length : 1);
  }, 0);
}

/** @param {number} length */
function filler(length) {
  return ''.padEnd(length, 'طويل ').trim();
}
