/** Calls back now and then while the page is in sight, never twice at once. Returns a way to stop. */
export function keepAsking(everyMs: number, ask: () => Promise<unknown>): () => void {
  let isAsking = false;
  const once = (): void => {
    if (isAsking || document.hidden) return;
    isAsking = true;
    void ask().finally(() => (isAsking = false));
  };
  const timer = setInterval(once, everyMs);
  document.addEventListener('visibilitychange', once);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', once);
  };
}
