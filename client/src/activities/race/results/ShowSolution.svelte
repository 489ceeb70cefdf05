<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import { resultsText as t } from '../../../i18n/generated/raceLobby';
  import AskingButton from '../../../ui/AskingButton.svelte';
  import type { Runner } from '../runner.svelte';

  const { runner, onshow }: { runner: Runner; onshow: () => void } = $props();
  const { practice } = $derived(runner.table);

  function loss(): string | null {
    return practice?.maxTries ? t.givingUp.loss({ tries: practice.maxTries - practice.scores.length }) : null;
  }

  function show(): void {
    if (practice) runner.room.session.play({ type: 'reveal' });
    onshow();
  }
</script>

<AskingButton class="button" ask={t.givingUp.ask} {loss} onact={show}>
  <Eye size={18} />{t.showRoute}
</AskingButton>
