<script lang="ts">
  import Volume from '@lucide/svelte/icons/volume-2';
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import { prefer } from '../../device/preferences.svelte';
  import { roundText as t } from '../../i18n/generated/frame';
  import { isSoundOn, playSound } from '../../ui/sounds';

  function toggle(): void {
    prefer({ sound: !isSoundOn() });
    playSound('item');
  }
</script>

<!-- A click leaves the focus on the board, so that its keys go on working. -->
<button
  class="button small icon quiet"
  title={t.sound}
  aria-label={t.sound}
  aria-pressed={isSoundOn()}
  onmousedown={(event) => event.preventDefault()}
  onclick={toggle}
>
  {#if isSoundOn()}<Volume size={18} />{:else}<VolumeOff size={18} />{/if}
</button>

<style>
  button[aria-pressed] {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
</style>
