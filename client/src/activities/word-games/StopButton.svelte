<script lang="ts">
  import Stop from '@lucide/svelte/icons/circle-stop';
  import { huntText } from '../../i18n/generated/hunt';
  import { roundText } from '../../i18n/generated/frame';
  import Dialog from '../../ui/Dialog.svelte';
  import type { WordGame } from './game.svelte';

  /** Stopping can't be undone, so it asks first. */
  const { game, isPlaying }: { game: WordGame; isPlaying: boolean } = $props();
  const { room } = $derived(game);
  const t = $derived(huntText.stop);
  const canFinish = $derived(
    isPlaying && (game.hasCompany || !room.directs) && (game.table.settings.mode ?? 'own') === 'own',
  );
  let isAsking = $state(false);

  function stop(type: 'finish' | 'end'): void {
    room.session.play({ type });
    isAsking = false;
  }
</script>

{#if canFinish || room.directs}
  <button class="button icon" aria-label={t.button} title={t.button} onclick={() => (isAsking = true)}>
    <Stop size={18} />
  </button>
{/if}
{#if isAsking}
  <Dialog title={t.title} onclose={() => (isAsking = false)}>
    {#if canFinish}<p>{t.finishing}</p>{/if}
    {#if room.directs}<p>{game.hasCompany ? t.endingForAll : t.ending}</p>{/if}
    {#snippet footer()}
      {#if canFinish}<button class="button" onclick={() => stop('finish')}>{t.finish}</button>{/if}
      {#if room.directs}<button class="button danger" onclick={() => stop('end')}>
          {roundText.end}
        </button>{/if}
      <button class="button primary" data-first onclick={() => (isAsking = false)}>{t.stay}</button>
    {/snippet}
  </Dialog>
{/if}
