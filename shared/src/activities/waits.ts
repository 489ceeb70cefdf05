export const COUNTDOWN_MS = 3000;
/** How long those who have finished wait for someone who is away. */
export const AWAY_PATIENCE_MS = 30_000;
/** From a game's last word to its results: time to share that word, and to see it land. */
export const FINALE_MS = 900;
