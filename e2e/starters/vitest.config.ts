import { defineConfig } from 'vitest/config';

// Apart from the other tests, since these need g++, a JDK and python3.
export default defineConfig({
  test: { include: ['e2e/starters/*.check.ts'], testTimeout: 120_000, maxConcurrency: 2 },
});
