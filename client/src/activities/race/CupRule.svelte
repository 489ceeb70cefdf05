<script lang="ts">
  import type { Mode } from '@gridhall/shared/activities/race/settings';
  import { fetchComponent } from '../../ui/lazy';
  import ModePicture from './lobby/ModePicture.svelte';
  import { modeOf } from './modes/mode-of';

  const { form }: { form: string } = $props();
  const mode = $derived(modeOf({ mode: form as Mode }));

  // While the rule is being read, so that the countdown isn't spent waiting for it.
  $effect(() => void fetchComponent(mode.track).catch(() => undefined));
</script>

<ModePicture scene={mode.scene} isMoving />
