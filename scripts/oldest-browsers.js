/**
 * The build lowers syntax for these, and the lint rules allow only what all of them have.
 * `client/src/compatibility/too-old.css` tells them from older ones.
 */
export const OLDEST_BROWSERS = { safari: '15.4', chrome: '100', firefox: '115' };
