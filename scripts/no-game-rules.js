import { readdirSync } from 'node:fs';

/** @param {string} folder */
const foldersIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** The hall and the lounge are the room's own places to wait in, and `word-games` is what several games share. */
export const ACTIVITIES = foldersIn('shared/src/activities').filter(
  (name) => !['hall', 'lounge', 'word-games'].includes(name),
);
export const MODES = foldersIn('shared/src/activities/race/modes');

/**
 * Forbids these names as strings, as the keys of an object, and as the folders of an import.
 * @param {string[]} names
 * @param {string} message
 */
export function forbidNames(names, message) {
  const any = `(${names.filter((name) => name !== ALSO_A_ROOMS).join('|')})`;
  const selectors = [
    `Literal[value=/^${any}$/]:not(TSIndexedAccessType Literal, TSTypeParameterInstantiation Literal)`,
    `TemplateElement[value.raw=/^${any}$/]`,
    `SvelteLiteral[value=/^${any}$/]`,
    `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration) > Literal[value=/\\u002F(${names.join('|')})\\u002F/]`,
    `:matches(ObjectExpression > Property > Identifier.key, MemberExpression > Identifier.property)[name=/^(${names.filter((name) => !ORDINARY_WORDS.includes(name)).join('|')})$/]`,
  ];
  return { 'no-restricted-syntax': ['error', ...selectors.map((selector) => ({ selector, message }))] };
}

/** A room has a code too, so only this game's folder can be forbidden. */
const ALSO_A_ROOMS = 'code';

/** These are also the names of fields that have nothing to do with a game: the server's build, `Promise.race`. */
const ORDINARY_WORDS = ['build', 'race', 'plan', ALSO_A_ROOMS];
