import type { Item } from '@gridhall/shared/desk/views';
import { deskText as t } from '../i18n/generated/desk';
import { messages } from '../ui/messages.svelte';
import { askOwnDesk, orWarn } from './requests';

/** The same for the same thing, so that a second press saves nothing more, and a changed thing replaces nothing. */
function idOf(item: Item): string {
  const text = JSON.stringify(item);
  let [low, high] = [0, 0];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = (Math.imul(high, 31) + low) | 0;
  }
  return `${low >>> 0}-${high >>> 0}`;
}

export async function saveItem(item: Item): Promise<void> {
  const saved = await orWarn(askOwnDesk('save-item', { id: idOf(item), item: item as never }));
  if (saved !== undefined) messages.say(t.library.saved);
}
