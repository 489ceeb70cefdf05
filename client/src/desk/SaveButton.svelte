<script lang="ts">
  import type { Item } from '@gridhall/shared/desk/views';
  import { common } from '../i18n/generated/frame';
  import { loadMessages } from '../i18n/sections.svelte';
  import { messages } from '../ui/messages.svelte';
  import Picture from '../ui/Picture.svelte';

  /** Saves something from a room to this device's library. */
  const { item, bare = false }: { item: () => Item; bare?: boolean } = $props();

  async function save(): Promise<void> {
    const { saveItem } = await import('./save-item');
    await loadMessages();
    await saveItem(item());
  }
</script>

<button
  class={['button', { icon: bare }]}
  aria-label={common.saveToLibrary}
  title={common.saveToLibrary}
  onclick={() => save().catch(() => messages.warn(common.notOpened))}
>
  <Picture name="books" size={20} />{bare ? '' : common.saveToLibrary}
</button>
