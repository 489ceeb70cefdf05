<script lang="ts">
  import { usualSeparator } from '../../device/csv-separator';
  import { download } from '../../device/download';
  import { preferences } from '../../device/preferences.svelte';
  import { deskText } from '../../i18n/generated/desk';
  import Dialog from '../../ui/Dialog.svelte';
  import { askDesk, orWarn } from '../requests';
  import type { ClassProps } from './open-class.svelte';

  const { record, onclose }: ClassProps & { onclose: () => void } = $props();

  async function save(format: 'csv' | 'xlsx'): Promise<void> {
    const order = {
      classId: record.id,
      format,
      language: preferences.language,
      separator: usualSeparator(),
      timeOffset: new Date().getTimezoneOffset(),
    };
    const bytes = await orWarn(askDesk('export-term', order, (response) => response.arrayBuffer()));
    if (bytes) download(new Blob([bytes as Uint8Array<ArrayBuffer>]), record.name, format);
  }
</script>

<Dialog title={deskText.class.download} {onclose}>
  <p>{deskText.downloading.about}</p>
  {#snippet footer()}
    <button class="button" onclick={() => save('csv')}>CSV</button>
    <button class="button primary" onclick={() => save('xlsx')}>{deskText.downloading.excel}</button>
  {/snippet}
</Dialog>
