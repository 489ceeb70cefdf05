import { fileURLToPath } from 'node:url';
import { defineConfig } from '@playwright/test';
import { findBrowser } from '../scripts/find-browser.js';
import config from './playwright.config';

// The main journeys, which are the tests tagged @firefox.
export default defineConfig<{ isAnimated: boolean }>({
  ...config,
  testIgnore: [],
  grep: /@firefox/,
  use: {
    ...config.use,
    isAnimated: true,
    browserName: 'firefox',
    channel: 'moz-firefox',
    // Taking one adds a style that the pages' security policy forbids, and Firefox logs that as their error.
    screenshot: 'off',
    launchOptions: {
      executablePath: findBrowser('firefox'),
      // Each worker reads this file, and so has a folder of its own.
      downloadsPath: fileURLToPath(new URL(`../test-results/downloads-${process.pid}`, import.meta.url)),
      firefoxUserPrefs: {
        'network.dns.localDomains': 'classroom.test',
        'network.proxy.type': 0,
        'pdfjs.disabled': true,
      },
    },
  },
});
