// Compiles the catalogues into typed modules, one for each section in each language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { completed, faultsIn, isolated, placeholdersOf, readCatalogues } from './catalogues.js';

/** @import { Messages } from './catalogues.js' */

const SHARED = 'shared/src/generated';
const CLIENT = 'client/src/i18n/generated';
const NOTICE = '// Written by `scripts/messages.js` from the catalogues. Edit those instead.';
const TYPES = { text: 'string | number', number: 'number', choice: 'string | boolean' };

/**
 * A placeholder must be given a number if any language counts with it.
 * @param {(Messages | string | undefined)[]} versions The same messages in each language, English first.
 * @returns {string}
 */
function typeOf(versions) {
  const [english = ''] = versions;
  if (typeof english === 'object') {
    const inEach = (/** @type {string} */ key) => versions.map((one) => /** @type {Messages} */ (one)[key]);
    return `{ ${Object.keys(english)
      .map((key) => `readonly '${key}': ${typeOf(inEach(key))};`)
      .join('\n')} }`;
  }
  const kinds = new Map(placeholdersOf(english));
  for (const [name, kind] of versions.flatMap((one) => [...placeholdersOf(String(one))]))
    if (kind !== 'text') kinds.set(name, kind);
  const values = [...kinds].map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  return values.length > 0 ? `(values: { ${values.join('; ')} }) => string` : 'string';
}

/**
 * @param {string} language
 * @param {Messages} messages
 */
function compile(language, messages) {
  // Scores and clocks are in Western digits, so a sentence's numbers are too. English that stands in has
  // plural forms of its own.
  const code = compileModule(
    new MessageFormat(`${language}-u-nu-latn`, { strictPluralKeys: false }),
    messages,
  );
  // A message with no placeholder is a plain string, not a function.
  return code.replace(/^( *(?:\w+|"[^"]+"): )\(\) => /gm, '$1');
}

/**
 * @param {string} path
 * @param {string[]} lines
 */
function write(path, ...lines) {
  writeFileSync(`${path}.ts`, [NOTICE, ...lines, ''].join('\n'));
}

/**
 * What a catalogue says of its own language.
 * @param {Messages} catalogue
 */
function aboutLanguage({ frame }) {
  return /** @type {{ language: { name: string, direction: string } }} */ (frame).language;
}

/**
 * @param {Messages} english
 * @param {string} language
 * @param {Messages} written
 */
function prepared(english, language, written) {
  const catalogue = completed(english, written);
  const faults = faultsIn(english, written, language).filter((fault) => !fault.endsWith(' is missing'));
  if (faults.length > 0) throw new Error(`A catalogue has faults:\n${faults.join('\n')}`);
  return aboutLanguage(catalogue).direction === 'rtl' ? isolated(catalogue) : catalogue;
}

export function compileMessages() {
  const written = readCatalogues();
  const english = written.en ?? {};
  const languages = Object.keys(written);
  const catalogues = Object.fromEntries(
    Object.entries(written).map(([language, own]) => [language, prepared(english, language, own)]),
  );
  const names = Object.entries(catalogues).map(([language, own]) => [language, aboutLanguage(own).name]);

  for (const folder of [SHARED, CLIENT]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
  write(
    `${SHARED}/languages`,
    `export const INTERFACE_LANGUAGES = ${JSON.stringify(languages)} as const;`,
    `export const OWN_NAMES = ${JSON.stringify(Object.fromEntries(names))};`,
  );
  for (const [section, groups] of Object.entries(english)) {
    for (const [language, sections] of Object.entries(catalogues)) {
      write(
        `${SHARED}/${section}.${language}`,
        '// @ts-nocheck',
        `import type { Messages } from './${section}';`,
        `${compile(language, /** @type {Messages} */ (sections[section]))} as Messages;`,
      );
    }
    write(
      `${SHARED}/${section}`,
      ...languages.map((language) => `import ${language} from './${section}.${language}';`),
      `export interface Messages ${typeOf(Object.values(catalogues).map((sections) => sections[section]))}`,
      `export const CATALOGUES = { ${languages.join(', ')} };`,
    );
    const module = `@gridhall/shared/generated/${section}`;
    write(
      `${CLIENT}/${section}`,
      `import type { Messages } from '${module}';`,
      "import { Section } from '../sections.svelte';",
      `export const section = new Section<Messages>('${section}');`,
      ...Object.keys(groups).map((group) => `export const ${group} = section.group('${group}');`),
    );
  }
}
