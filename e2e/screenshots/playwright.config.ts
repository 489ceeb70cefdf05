import config from '../playwright.config';

// These play the real product to make the pictures in the docs.
export default {
  ...config,
  testMatch: '*.shots.ts',
  outputDir: '../../test-results',
  use: { ...config.use, isAnimated: true },
};
