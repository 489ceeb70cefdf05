<script lang="ts">
  import Track from '../../track/Track.svelte';
  import type { TrackProps } from '../mode';
  import { FogPlay } from './play.svelte';

  const props: TrackProps = $props();
</script>

<Track {...props} Play={FogPlay} />
