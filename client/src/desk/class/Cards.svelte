<script lang="ts">
  import Printer from '@lucide/svelte/icons/printer';
  import { deskText } from '../../i18n/generated/desk';
  import AskingButton from '../../ui/AskingButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import CardSheet from './CardSheet.svelte';
  import type { ClassProps } from './open-class.svelte';

  const { open, record, onclose }: ClassProps & { onclose: () => void } = $props();
</script>

<Dialog title={deskText.class.printCards} wide {onclose}>
  <p class="hint">{deskText.cards.about}</p>
  <CardSheet {record} pupils={record.pupils} isShown />
  {#snippet footer()}<AskingButton
      class="button"
      ask={deskText.cards.replacing}
      loss={() => deskText.cards.replacingLoss}
      onact={() => open.change('replace-card', { pupil: null })}
    >
      {deskText.cards.replace}
    </AskingButton><button class="button primary" onclick={() => print()}>
      <Printer size={18} />{deskText.print}
    </button>{/snippet}
</Dialog>
