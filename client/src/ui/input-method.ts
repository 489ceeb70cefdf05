/** `keyCode` is deprecated, but nothing else tells that key from an ordinary one. */
const INPUT_METHOD_KEY = 229;

/** Whether a key is choosing a word in an input method. Safari sends its last one after the composition has ended. */
export function isForInputMethod(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === INPUT_METHOD_KEY;
}
