// Reads the message catalogues, and checks each language against the English.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import { parse } from '@messageformat/parser';

/**
 * @typedef {{ [key: string]: string | Messages }} Messages
 * @typedef {'text' | 'number' | 'choice'} PlaceholderKind
 */

const MAIN_FOLDER = 'shared/messages';
const ACTIVITIES = 'shared/src/activities';
/** Their results are searched, sorted or stored, where an invisible mark would get in the way. */
const NEVER_ISOLATED = ['traits', 'reportFiles', 'copyOf', 'untitled'];
/** A placeholder that is always given, and that only some languages need. */
const OPTIONAL = 'gender';

/**
 * Each language's sections. An activity may keep sections of its own, in `messages` in its folder.
 * @returns {Record<string, Messages>}
 */
export function readCatalogues() {
  const own = readdirSync(ACTIVITIES).map((name) => `${ACTIVITIES}/${name}/messages`);
  const folders = [MAIN_FOLDER, ...own.filter(existsSync)];
  const files = new Set(['en.json', ...readdirSync(MAIN_FOLDER).filter((file) => file.endsWith('.json'))]);
  return Object.fromEntries(
    [...files].map((file) => {
      const paths = folders.map((folder) => `${folder}/${file}`).filter(existsSync);
      const parts = paths.map((path) => JSON.parse(readFileSync(path, 'utf8')));
      return [file.replace('.json', ''), Object.assign({}, ...parts)];
    }),
  );
}

/**
 * English stands in for what isn't translated yet, so that work in progress can be built and tried.
 * @param {Messages} english
 * @param {Messages} translated
 * @returns {Messages}
 */
export function completed(english, translated) {
  return Object.fromEntries(
    Object.entries({ ...english, ...translated }).map(([key, value]) => {
      const original = english[key];
      return [
        key,
        typeof value === 'object' && typeof original === 'object' ? completed(original, value) : value,
      ];
    }),
  );
}

/**
 * For a right-to-left language. Each placeholder is set apart, so that a Latin name or a minus sign keeps its own
 * order and leaves the sentence's alone. Code between backticks is left as it is, to be copied.
 * @param {Messages} messages
 * @returns {Messages}
 */
export function isolated(messages) {
  return Object.fromEntries(
    Object.entries(messages).map(([key, value]) => {
      if (NEVER_ISOLATED.includes(key)) return [key, value];
      if (typeof value === 'object') return [key, isolated(value)];
      const names = placeholdersOf(value);
      const marked = value.replace(/`[^`]*`|\{(\w+)\}/g, (whole, name) =>
        names.has(name) ? `\u2068${whole}\u2069` : whole,
      );
      return [key, marked];
    }),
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
    // It refuses a plural form that the language doesn't have.
    new MessageFormat(key.replace(/\..*/, '')).compile(/** @type {string} */ (translated));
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
