<script lang="ts">
  import type { Refusal } from '@gridhall/shared/core/result';
  import { roomText } from '../i18n/generated/frame';
  import { notOpenedText as t } from '../i18n/generated/progress';
  import { explainIfKnown } from '../i18n/refusals';
  import { sayRequestRefusal } from '../room/open-room';
  import DeadEnd from '../ui/DeadEnd.svelte';

  const { refusal, onretry }: { refusal: Refusal; onretry: () => void } = $props();
  const lasting = $derived(explainIfKnown([t.refusals], refusal));
</script>

<DeadEnd title={t.title} advice={lasting ?? sayRequestRefusal(refusal)}>
  {#if !lasting}<button class="button primary" onclick={onretry}>{roomText.tryAgain}</button>{/if}
</DeadEnd>
