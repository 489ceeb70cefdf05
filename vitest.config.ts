import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{shared,server,client}/src/**/*.test.ts', '{e2e,bench,scripts}/**/*.test.ts'],
    exclude: ['e2e/cluster/**', '**/node_modules/**'],
    setupFiles: [`${import.meta.dirname}/vitest.setup.ts`],
    // At least four, since the socket tests spend much of their time waiting.
    maxWorkers: Math.max(4, availableParallelism()),
    // Generous, so that a slow machine fails no test. Speed is the benchmarks' business.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
