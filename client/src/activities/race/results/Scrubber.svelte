<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { resultsText } from '../../../i18n/generated/raceLobby';
  import { minutesAndSeconds } from '../../../room/table-clock.svelte';
  import type { Playhead } from './playhead.svelte';

  const { playhead, isByClock }: { playhead: Playhead; isByClock: boolean } = $props();
  const { moment, length, stride, isPlaying } = $derived(playhead);
  const t = $derived(resultsText.replay);
  const time = $derived(minutesAndSeconds(Math.floor(moment / 1000)));
</script>

<div class="row">
  <button
    class="button icon"
    aria-label={isPlaying ? t.pause : t.play}
    onclick={() => (isPlaying ? playhead.pause() : playhead.play())}
  >
    {#if isPlaying}<Pause size={18} />{:else}<Play size={18} />{/if}
  </button>
  <input
    class="grow"
    type="range"
    min="0"
    max={length}
    step={stride}
    aria-label={t.position}
    aria-valuetext={isByClock ? time : t.move({ move: moment, moves: length })}
    bind:value={() => moment, (moment) => playhead.seek(moment)}
  />
  <span class="hint" aria-hidden="true">{isByClock ? time : `${moment} / ${length}`}</span>
</div>

<style>
  span {
    min-width: 3.2rem;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
