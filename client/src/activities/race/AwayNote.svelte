<script lang="ts">
  import { timeLimitOf } from '@gridhall/shared/activities/race/settings';
  import { listed } from '../../i18n/dictionary';
  import { raceText as t } from '../../i18n/race';
  import { namesAway } from './absence';
  import type { Runner } from './runner.svelte';

  /** Tells whoever is about to start a round who is away, and what that will mean for them. */
  const { runner }: { runner: Runner } = $props();
  const { settings, expected } = $derived(runner.table);
  const names = $derived(namesAway(runner.room, (member) => expected.includes(member)));
  const canJoin = $derived(settings.lateJoin || timeLimitOf(settings) === null);
</script>

{#if names.length > 0}
  <p class="note" role="status" data-away>
    {t.away.who(listed(names), names.length)}
    {t.away[canJoin ? 'canJoin' : 'wouldMiss']}
  </p>
{/if}
