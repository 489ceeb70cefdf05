<script lang="ts">
  import Track from '../../track/Track.svelte';
  import type { TrackProps } from '../mode';
  import { PlanPlay } from './play';

  const props: TrackProps = $props();
</script>

<Track {...props} Play={PlanPlay} />
