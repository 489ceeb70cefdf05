import { defineConfig } from 'vitest/config';

// Apart from the other tests, since these need Debian's webkit2gtk-driver and a display.
export default defineConfig({
  test: {
    include: ['e2e/webkit/*.check.ts'],
    testTimeout: 180_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
