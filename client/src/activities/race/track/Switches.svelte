<script lang="ts">
  import Binary from '@lucide/svelte/icons/binary';
  import { prefer, preferences } from '../../../device/preferences.svelte';
  import { trapBoardText } from '../../../i18n/generated/frame';
  import SoundSwitch from '../../../room/round/SoundSwitch.svelte';

  /** A board of hidden traps has numbers of its own, which a second kind would confuse. */
  const { hasNumbers = true }: { hasNumbers?: boolean } = $props();
</script>

<!-- A click leaves the focus on the board, so that U, D, L and R go on working. -->
<div class="row switches">
  <SoundSwitch />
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
