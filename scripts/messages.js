// Compiles the catalogues into typed modules, one for each section in each language.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { faultsIn, placeholdersOf, PSEUDO_LANGUAGE, pseudoTranslate, readCatalogues } from './catalogues.js';

/** @import { Messages } from './catalogues.js' */

const SHARED = 'shared/src/generated';
const CLIENT = 'client/src/i18n/generated';
const NOTICE = '// Written by `scripts/messages.js` from the catalogues. Edit those instead.';
const TYPES = { text: 'string | number', number: 'number', choice: 'string | boolean' };

/**
 * @param {Messages | string} messages
 * @returns {string}
 */
function typeOf(messages) {
  if (typeof messages === 'object') {
    return `{ ${Object.entries(messages)
      .map(([key, value]) => `readonly '${key}': ${typeOf(value)};`)
      .join('\n')} }`;
  }
  const values = [...placeholdersOf(messages)].map(([name, kind]) => `${name}: ${TYPES[kind]}`);
  return values.length > 0 ? `(values: { ${values.join('; ')} }) => string` : 'string';
}

/**
 * @param {string} language
 * @param {Messages} messages
 */
function compile(language, messages) {
  const code = compileModule(new MessageFormat(language === PSEUDO_LANGUAGE ? 'en' : language), messages);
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

export function compileMessages() {
  const catalogues = readCatalogues();
  const english = catalogues.en ?? {};
  const languages = Object.keys(catalogues);
  const faults = languages.flatMap((language) => faultsIn(english, catalogues[language], language));
  if (faults.length > 0) throw new Error(`The catalogues have faults:\n${faults.join('\n')}`);
  catalogues[PSEUDO_LANGUAGE] = pseudoTranslate(english);

  for (const folder of [SHARED, CLIENT]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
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
      `export interface Messages ${typeOf(groups)}`,
      `export const CATALOGUES = { ${languages.join(', ')} };`,
    );
    const module = `@gridhall/shared/generated/${section}`;
    const loaders = Object.keys(catalogues).map(
      (language) => `'${language}': () => import('${module}.${language}')`,
    );
    write(
      `${CLIENT}/${section}`,
      `import type { Messages } from '${module}';`,
      "import { Section } from '../sections.svelte';",
      `export const section = new Section<Messages>({ ${loaders.join(', ')} });`,
      ...Object.keys(groups).map((group) => `export const ${group} = section.group('${group}');`),
    );
  }
}
