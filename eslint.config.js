import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { ACTIVITIES, forbidNames, MODES } from './scripts/no-game-rules.js';
import { BUILT_PAGES, oldestBrowserRules } from './scripts/oldest-browser-rules.js';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

const NO_SERVER = { regex: '@gridhall/server|/server/src/', message: 'Only the server imports the server.' };
const NO_CLIENT = { regex: '@gridhall/client|/client/src/', message: 'Only the client imports the client.' };
const NO_NODE = { regex: '^node:', message: 'This code also runs in the browser.' };
const NO_ACTIVITY = { regex: '/activities/(?!activity$)', message: 'Rooms must not know any activity.' };
const PURE = [NO_SERVER, NO_CLIENT, NO_NODE];

const notFrom = (...folders) => ({
  regex: `^(\\.\\./)+(${folders.join('|')})(/|$)`,
  message: 'Imports point down: desk, solo and sync, protocol, room, activities, formats, rules.',
});

const importRule = (files, patterns) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const ABOVE_ACTIVITIES = ['room', 'protocol', 'sync', 'desk', 'solo', 'trail'];
const otherActivities = (name) => ({
  regex: `^(\\.\\./)+(activities/)?(${ACTIVITIES.filter((other) => other !== name).join('|')})/`,
  message: 'Activities do not import each other.',
});

const SOURCE_RULES = defineConfig(
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['client/**', 'e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{shared,server,client}/src/**/*.ts'],
    ignores: [...TESTS, '**/*.svelte.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-misused-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  {
    files: ['{shared,server,client}/src/**'],
    ignores: TESTS,
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: TESTS,
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    files: ['shared/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'Date',
          'performance',
          'setTimeout',
          'setInterval',
          'crypto',
          'fetch',
          'process',
          'Buffer',
          'console',
        ].map((name) => ({
          name,
          message: 'Shared code is pure: the clock, randomness and I/O are passed in.',
        })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
      ],
    },
  },
  importRule(['client/src/**'], [NO_SERVER, NO_NODE]),
  importRule(['server/src/**'], [NO_CLIENT]),
  importRule(['server/src/rooms/**'], [NO_CLIENT, NO_ACTIVITY]),
  importRule(['shared/src/**'], [...PURE, notFrom(...ABOVE_ACTIVITIES, 'activities', 'formats')]),
  importRule(['shared/src/formats/**'], [...PURE, notFrom(...ABOVE_ACTIVITIES, 'activities')]),
  importRule(['shared/src/activities/**'], [...PURE, notFrom(...ABOVE_ACTIVITIES)]),
  importRule(['shared/src/room/**'], [...PURE, notFrom('protocol', 'sync', 'desk', 'solo', 'trail')]),
  importRule(['shared/src/protocol/**'], [...PURE, notFrom('sync', 'desk', 'solo', 'trail')]),
  importRule(['shared/src/{sync,desk,solo,trail}/**'], PURE),
  {
    files: ['shared/src/room/**', 'server/src/**', 'client/src/classroom/**'],
    ignores: [...TESTS, '**/ready-lessons.ts', '**/*upgrades.ts', 'server/src/cli/**'],
    rules: forbidNames(
      [...ACTIVITIES, ...MODES],
      'Rooms and lessons know no game. Ask the activity’s rules or its card.',
    ),
  },
  {
    files: ['{shared,client}/src/activities/race/**'],
    ignores: [
      ...TESTS,
      '**/modes/*/**',
      '**/modes/{defaults,predictors,registry,replays}.ts',
      '**/upgrades.ts',
    ],
    rules: forbidNames(MODES, 'The race knows no mode. Ask the mode’s module.'),
  },
  ACTIVITIES.flatMap((name) => [
    importRule(
      [`shared/src/activities/${name}/**`],
      [...PURE, notFrom(...ABOVE_ACTIVITIES), otherActivities(name)],
    ),
    importRule([`client/src/activities/${name}/**`], [NO_SERVER, NO_NODE, otherActivities(name)]),
  ]),
);

export default defineConfig(
  {
    ignores: [
      '*/dist',
      'dist/{server,headless,types,client/python}',
      'test-results',
      '**/generated',
      'e2e/frozen/clients',
    ],
  },
  { ignores: BUILT_PAGES, extends: SOURCE_RULES },
  oldestBrowserRules(TESTS),
);
