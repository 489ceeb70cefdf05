/** Done, but a word was not placed or not found. */
export const WORD_MISSING = 1;
/** A student's program did not pass. */
export const NOT_PASSED = 1;
export const BAD_USAGE = 2;
