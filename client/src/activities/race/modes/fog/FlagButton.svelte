<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import { raceText } from '../../../../i18n/generated/race';
  import type { FogPlay } from './play.svelte';

  const { play }: { play: FogPlay } = $props();
</script>

<button
  class="button small"
  aria-pressed={play.isFlagging}
  onmousedown={(event) => event.preventDefault()}
  onclick={() => (play.isFlagging = !play.isFlagging)}
>
  <Flag size={16} />{raceText.fog.flag}
</button>
