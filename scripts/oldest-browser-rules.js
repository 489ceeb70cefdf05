import css from '@eslint/css';
import compat from 'eslint-plugin-compat';
import esx from 'eslint-plugin-es-x';
import { OLDEST_BROWSERS } from './oldest-browsers.js';

export const BUILT_PAGES = ['dist/client/assets/*/*.js', 'dist/client/assets/*/*.css'];

/** A browser that can't parse a pattern runs none of its file, and no build step can lower one. */
const REGEX_RULES = {
  'es-x/no-regexp-lookbehind-assertions': 'error',
  'es-x/no-regexp-v-flag': 'error',
  'es-x/no-regexp-modifiers': 'error',
};

/** Everything that all browsers had by 2021, and these, which the oldest have or can do without. */
const CSS_ALLOWED = {
  available: 2021,
  allowAtRules: ['page'],
  allowFunctions: ['fit-content'],
  allowSelectors: ['backdrop', 'focus-visible'],
  allowProperties: [
    ...['accent-color', 'appearance', 'color-scheme', 'contain', 'outline', 'resize', 'user-select'],
    // The page is only slower or plainer without these.
    ...['content-visibility', 'contain-intrinsic-size', 'contain-intrinsic-block-size', 'line-clamp'],
    ...['overscroll-behavior', 'page', 'scrollbar-width', 'text-wrap'],
  ],
  allowPropertyValues: {
    'align-content': ['start'],
    'align-self': ['start', 'end'],
    'font-family': ['ui-monospace'],
    'overflow-wrap': ['anywhere'],
  },
};

/**
 * Lint rules that allow only what the oldest browsers have. Newer built-ins are kept out by TypeScript's `lib`:
 * what ES2023 added is either in all of them or in `client/src/compatibility`.
 * @param {string[]} tests
 */
export function oldestBrowserRules(tests) {
  return [
    {
      files: ['client/src/**/*.{ts,svelte}'],
      ignores: tests,
      plugins: { compat, 'es-x': esx },
      settings: { browsers: Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' >= ')) },
      rules: { 'compat/compat': 'error', ...REGEX_RULES },
    },
    // The built pages hold the shared code and the libraries too, and their CSS has been lowered already.
    { files: [BUILT_PAGES[0]], plugins: { 'es-x': esx }, rules: REGEX_RULES },
    {
      files: [BUILT_PAGES[1]],
      language: 'css/css',
      plugins: { css },
      rules: { 'css/use-baseline': ['error', CSS_ALLOWED] },
    },
  ];
}
