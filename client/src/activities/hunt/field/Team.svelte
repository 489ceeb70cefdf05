<script lang="ts">
  import type { KeyView } from '@gridhall/shared/activities/hunt/view-types';
  import { huntText as t } from '../../../i18n/generated/hunt';
  import Avatar from '../../../ui/Avatar.svelte';
  import type { Party } from '../party.svelte';

  /** Teammates side by side, in the order of joining. Someone who was removed is still thanked for their words. */
  const { party, key }: { party: Party; key: KeyView } = $props();
  const { room } = $derived(party);
  const finders = $derived(key.words.flatMap(({ by }) => by));
  const team = $derived(
    room.members.filter(({ id }) => finders.includes(id) || party.scores.some(({ member }) => member === id)),
  );
</script>

<ul class="card row wrap" aria-label={t.team}>
  {#each team as member (member.id)}
    {const found = $derived(finders.filter((finder) => finder === member.id).length)}
    <li class="stack">
      <Avatar of={member} size="2.75rem" />
      <bdi>{room.labelOf(member.id)}</bdi>
      {#if found > 0 && party.table.settings.liveStandings}<span class="hint">{t.words({ found })}</span>{/if}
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
