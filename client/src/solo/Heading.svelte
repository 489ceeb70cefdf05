<script lang="ts">
  import { soloText as t } from '../i18n/generated/solo';
  import { BASE, router } from '../router.svelte';
  import type { Outing } from './outing.svelte';

  const { outing }: { outing: Outing } = $props();
  const isLevel = $derived(outing.puzzle.kind === 'level');
</script>

<b class="grow">{outing.title}</b>
<a class="button" href="{BASE}{isLevel ? 'trail' : 'today'}" onclick={router.follow}>
  {isLevel ? t.levels : t.days}
</a>
