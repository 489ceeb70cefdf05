import { fileURLToPath } from 'node:url';
import mediaMinMax from '@csstools/postcss-media-minmax';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { OLDEST_BROWSERS } from '../scripts/oldest-browsers.js';

/** What most screens are made of, with all that it imports. As one file it compresses far better than as thirty. */
const FRAME = [
  /src.main\.ts/,
  /room.(RoomFrame|follow-activity|table-clock|warn-of-refusals)/,
  /ui.(LiveField|Picture|Segmented)/,
  /grid.(Grid|Capsule|Cursor|DirectionArrow)/,
  /ui.LazyPart/,
  /icons.(arrow-(up|right)|list-plus|pencil|play|plus|printer|star|trash)\./,
  /bindings.input|messageformat.runtime|make-plural|device.unsent/,
];

/** Chrome has `dvh` only from 108. Before that, `compatibility/viewport-height.ts` sets the variable. */
const dvhFallback = {
  postcssPlugin: 'dvh-fallback',
  OnceExit(root: { walkDecls(visit: (declaration: { value: string }) => void): unknown }): void {
    root.walkDecls((declaration) => {
      declaration.value = declaration.value.replace(/([\d.]+)dvh/g, 'calc($1 * var(--dvh, 1dvh))');
    });
  },
};

const pathOf = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

export default defineConfig({
  // Relative, so that one build works under any path. The server sets <base> to match.
  base: './',
  plugins: [svelte()],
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
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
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
      output: {
        // Every page lists these names, and hashes don't compress. The build puts one hash on their folder instead.
        entryFileNames: 'assets/main.js',
        chunkFileNames: ({ isDynamicEntry }) => `assets/${isDynamicEntry ? '[name]' : 'part'}.js`,
        assetFileNames: 'assets/part[extname]',
        codeSplitting: { groups: [{ name: 'frame', test: (id) => FRAME.some((part) => part.test(id)) }] },
      },
    },
    // Minifying drops the notices that the bundled code, icons and font must travel with.
    license: { fileName: 'licenses.txt' },
  },
});
