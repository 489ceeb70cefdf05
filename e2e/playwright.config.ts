import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/find-browser.js';

export default defineConfig({
  testMatch: '*.spec.ts',
  testIgnore: 'sweeps/**',
  outputDir: '../test-results',
  fullyParallel: true,
  // One more than two cores, since a game spends some of its time counting down.
  workers: 3,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a slow machine fails no test.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // A classroom reaches the server by plain HTTP at an address that isn't localhost, so the tests do too.
        '--host-resolver-rules=MAP *.test 127.0.0.1',
        '--no-proxy-server',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        // Fewer processes for two cores to switch between.
        '--disable-gpu',
        '--in-process-gpu',
      ],
    },
  },
});
