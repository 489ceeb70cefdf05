<script lang="ts">
  import type { KeyView } from '@gridhall/shared/activities/word-games/find-views';
  import { huntText as t } from '../../i18n/generated/hunt';
  import Avatar from '../../ui/Avatar.svelte';
  import type { FindingGame } from './game.svelte';

  /** Teammates side by side, in the order of joining. Someone who was removed is still thanked for their words. */
  const { game, key }: { game: FindingGame; key: KeyView } = $props();
  const finders = $derived(key.words.flatMap(({ by }) => by));
  const team = $derived([...new Set([...game.scores.map(({ member }) => member), ...finders])]);
</script>

<ul class="card row wrap" aria-label={t.team}>
  {#each team as member (member)}
    {const found = $derived(finders.filter((finder) => finder === member).length)}
    <li class="stack">
      <Avatar of={game.cast(member).look} size="2.75rem" />
      <bdi>{game.cast(member).label}</bdi>
      {#if found > 0 && game.table.settings.liveStandings}<span class="hint">{t.words({ found })}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: 0.6rem 0.25rem;
    align-items: start;
    justify-content: center;
    padding: 0.75rem 0.5rem;
  }

  li {
    flex: 0 1 5rem;
    gap: 0.15rem;
    align-items: center;
    font-size: 0.9375rem;
    font-weight: 500;
    line-height: 1.15;
  }
</style>
