/**
 * Fetches what this browser lacks, which for a current one is nothing. The modules that `main.ts` imports have run
 * by then, so they must not use any of it while they load.
 */
export function loadPolyfills(): Promise<unknown> {
  return Promise.all([
    'toSorted' in [] || import('./array-copies'),
    'Segmenter' in Intl || import('unicode-segmenter/intl-polyfill'),
    'inert' in document.body || import('./inert'),
    CSS.supports('top:1dvh') || import('./viewport-height'),
  ]);
}
