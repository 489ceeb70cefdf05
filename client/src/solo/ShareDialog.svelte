<script lang="ts">
  import type { MadeChallenge } from '@gridhall/shared/solo/puzzles';
  import { starsFor } from '@gridhall/shared/trail/stars';
  import Copy from '@lucide/svelte/icons/copy';
  import { cardOf } from '../activities/cards';
  import { common } from '../i18n/generated/frame';
  import { shareText as t } from '../i18n/generated/share';
  import { fetchAddress } from '../room/invitation';
  import type { RoomState } from '../room/room-state.svelte';
  import { BASE } from '../router.svelte';
  import { copyFrom } from '../ui/clipboard';
  import Dialog from '../ui/Dialog.svelte';
  import { wasPlayedBefore } from './first-plays';
  import { sayManner, sayScore } from './wording';

  const { room, dare, onclose }: { room: RoomState; dare: MadeChallenge; onclose: () => void } = $props();
  const { result } = $derived(dare);
  const isLevel = $derived(room.solo?.puzzle.kind === 'level');
  const address = fetchAddress(BASE);
  let box = $state<HTMLTextAreaElement>();

  /** Stars for a level, and otherwise a square for each try. */
  function emblem(): string {
    if (isLevel) return '⭐'.repeat(starsFor(result));
    const scores = result.tries.length > 0 ? result.tries : [result.score];
    return scores.map((score) => (score >= (result.outOf ?? Infinity) ? '🟩' : '🟨')).join('');
  }

  function message(home: string): string {
    const title = room.solo?.title ?? cardOf(room.view.table.activity).text().name;
    const isReplay = room.solo !== null && wasPlayedBefore(room.solo);
    const manner = sayManner(result, room.solo !== null && !isLevel && !isReplay);
    const score = `${emblem()} ${sayScore(result)}`.trim();
    const line = [score, manner, isReplay && t.replayed].filter(Boolean).join(' · ');
    return [`Gridhall · ${title}`, line, `${t.dare} ${home}x/${dare.id}`].join('\n');
  }

  function send(): void {
    // Closing the device's own sheet counts as a failure, and needs no word.
    navigator.share({ text: box?.value ?? '' }).catch(() => undefined);
  }
</script>

<Dialog title={t.title} {onclose}>
  <div class="stack">
    <p class="hint">{t.about}</p>
    {#await address then { base }}
      <textarea class="field" rows="5" readonly aria-label={t.message} value={message(base)} bind:this={box}
      ></textarea>
    {/await}
  </div>
  {#snippet footer()}
    {#if 'share' in navigator}<button class="button" onclick={send}>{t.send}</button>{/if}
    <button class="button primary" onclick={() => box && copyFrom(box)}>
      <Copy size={18} />{common.copy}
    </button>
  {/snippet}
</Dialog>
