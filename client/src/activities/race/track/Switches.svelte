<script lang="ts">
  import Binary from '@lucide/svelte/icons/binary';
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import { prefer, preferences } from '../../../device/preferences.svelte';
  import { raceText as t } from '../../../i18n/generated/race';
  import { trapBoardText } from '../../../i18n/generated/frame';
  import { playSound } from '../sounds';

  /** A board of hidden traps has numbers of its own, which a second kind would confuse. */
  const { hasNumbers = true }: { hasNumbers?: boolean } = $props();

  function toggleSound(): void {
    prefer({ sound: !preferences.sound });
    playSound('item');
  }
</script>

<!-- A click leaves the focus on the board, so that U, D, L and R go on working. -->
<div class="row switches">
  <button
    class="button small icon quiet"
    title={t.sound}
    aria-label={t.sound}
    aria-pressed={preferences.sound}
    onmousedown={(event) => event.preventDefault()}
    onclick={toggleSound}
  >
    {#if preferences.sound}<Volume size={18} />{:else}<VolumeOff size={18} />{/if}
  </button>
  {#if hasNumbers}
    <button
      class="button small icon quiet"
      title={trapBoardText.numbers}
      aria-label={trapBoardText.numbers}
      aria-pressed={preferences.numbers}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => prefer({ numbers: !preferences.numbers })}
    >
      <Binary size={18} />
    </button>
  {/if}
</div>

<style>
  .switches {
    gap: 0.15rem;
    color: var(--muted);
  }
</style>
