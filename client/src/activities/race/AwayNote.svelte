<script lang="ts">
  import { timeLimitOf } from '@gridhall/shared/activities/race/settings';
  import { listed } from '../../i18n/formats';
  import { raceText as t } from '../../i18n/generated/race';
  import { namesAway } from './absence';
  import { modeOf } from './modes/mode-of';
  import type { Runner } from './runner.svelte';

  /** Tells whoever is about to start a round who is away, and what that will mean for them. */
  const { runner }: { runner: Runner } = $props();
  const { settings, expected } = $derived(runner.table);
  const names = $derived(namesAway(runner.room, (member) => expected.includes(member)));
  const canJoin = $derived(settings.lateJoin || timeLimitOf(settings, modeOf(settings)) === null);
</script>

{#if names.length > 0}
  <p class="note" role="status" data-away>
    {t.away.who({ names: listed(names), people: names.length })}
    {t.away[canJoin ? 'canJoin' : 'wouldMiss']}
  </p>
{/if}
