/** For an event that these rules don't have. Skipping it would give a room that never was. */
export function unknownEvent(event: unknown): Error {
  return new Error(`Unknown event: ${(event as { type?: string }).type}`);
}
