<script lang="ts">
  import Track from '../../track/Track.svelte';
  import type { TrackProps } from '../mode';
  import { AmbushPlay } from './play.svelte';

  const props: TrackProps = $props();
</script>

<Track {...props} Play={AmbushPlay} />
