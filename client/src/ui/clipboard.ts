import { common } from '../i18n/generated/frame';
import { messages } from './messages.svelte';

/** Copies all of a box's text, and says so. */
export async function copyFrom(box: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
    messages.say(common.copied);
  } catch {
    // Over plain HTTP there is no clipboard, but the older way works.
    messages.say(document.execCommand('copy') ? common.copied : common.copyByHand);
  }
}
