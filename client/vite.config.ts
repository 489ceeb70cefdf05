import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import mediaMinMax from '@csstools/postcss-media-minmax';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { OLDEST_BROWSERS } from '../scripts/oldest-browsers.js';
import { SAFARI_FOR_SYNTAX, safariClassFields } from '../scripts/safari-class-fields.js';

/** What most screens are made of, with all that it imports. As one file it compresses far better than as thirty. */
const FRAME = [
  /src.main\.ts/,
  /room.(RoomFrame|follow-activity|table-clock|warn-of-refusals)/,
  /ui.(LiveField|Picture|Segmented)/,
  /grid.(Grid|Capsule|Cursor|DirectionArrow)/,
  /ui.LazyPart/,
  /shared.src.(room.profile|activities.(bots|hunt.(choices|line)))\.ts/,
  // The styles of the parts below, which are too small to be files.
  /(Countdown|RoundTimer|SoundSwitch|word-games.(Progress|StopButton))\.svelte.*type=style/,
  /icons.(arrow-(up|right)|list-plus|pencil|play|plus|printer|star|trash)\./,
  /bindings.input|messageformat.runtime|make-plural|device.unsent/,
];

// A browser asks for six files at a time, and each turn costs a round trip. So a game's small parts are joined.
const PLAY = [/room.(cast\.|round.(Countdown|RoundTimer))/, /SoundSwitch/, /icons.lightbulb\./];
const WORD_PLAY = [/word-games.(Screen|Progress|StopButton)\./, /word-games.(game\.svelte|predict)/];

/** Has each section of each catalogue built as a file of its own, which `sections.svelte.ts` finds by its name. */
const sectionFiles: Plugin = {
  name: 'section-files',
  apply: 'build',
  buildStart() {
    const folder = pathOf('../shared/src/generated/');
    for (const file of readdirSync(folder).filter((name) => /\.[\w-]+\.ts$/.test(name))) {
      const fileName = `assets/${file.replace(/ts$/, 'js')}`;
      this.emitFile({ type: 'chunk', id: folder + file, fileName, preserveSignature: 'strict' });
    }
  },
};

/** Chrome has `dvh` only from 108. Before that, `compatibility/viewport-height.ts` sets the variable. */
const dvhFallback = {
  postcssPlugin: 'dvh-fallback',
  OnceExit(root: { walkDecls(visit: (declaration: { value: string }) => void): unknown }): void {
    root.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/([\d.]+)dvh/g, 'calc($1 * var(--dvh, 1dvh))');
    });
  },
};

const BROWSERS = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export default defineConfig({
  // Relative, so that one build works under any path. The server sets <base> to match.
  base: './',
  plugins: [svelte(), sectionFiles, safariClassFields],
  resolve: {
    alias: [
      { find: '../Icon.svelte', replacement: pathOf('src/ui/Icon.svelte') },
      {
        find: /^\.\/(transports\/)?webtransport\.js$/,
        replacement: pathOf('src/compatibility/no-webtransport.ts'),
      },
    ],
  },
  // Vite's own lowering of a range nests `not` in a media query, which these browsers can't read either.
  css: { postcss: { plugins: [mediaMinMax(), dvhFallback] } },
  build: {
    target: BROWSERS.map((browser) => (browser.startsWith('safari') ? SAFARI_FOR_SYNTAX : browser)),
    cssTarget: BROWSERS,
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // So that a page gets only the parts of Svelte that it uses.
      treeshake: {
        moduleSideEffects: (id) =>
          /svelte.src.(internal.client|reactivity|motion|animate|legacy)/.test(id) ? false : undefined,
      },
      optimization: { inlineConst: { mode: 'all', pass: 3 } },
      output: {
        // Every page lists these names, and hashes don't compress. The build puts one hash on their folder instead.
        entryFileNames: 'assets/main.js',
        chunkFileNames: ({ isDynamicEntry }) => `assets/${isDynamicEntry ? '[name]' : 'part'}.js`,
        assetFileNames: 'assets/part[extname]',
        codeSplitting: {
          groups: Object.entries({ frame: FRAME, play: PLAY, wordPlay: WORD_PLAY }).map(
            ([name, parts], index) => ({
              name,
              priority: 3 - index,
              test: (id) => parts.some((part) => part.test(id)),
            }),
          ),
        },
      },
    },
    // Minifying drops the notices that the bundled code, icons and font must travel with.
    license: { fileName: 'licenses.txt' },
  },
});
