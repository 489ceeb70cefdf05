// A member's own writing, such as their code. It goes to the room as a command, and is stored beside the log.

/** In characters. */
export const MAX_TEXT_LENGTH = 20_000;

export interface KeptText {
  readonly name: string;
  readonly text: string;
  readonly savedAt: number;
}
