import config from '../playwright.config';

// These go through every screen, or build a whole copy of the project, so they have a command of their own.
export default { ...config, testIgnore: [], outputDir: '../../test-results' };
