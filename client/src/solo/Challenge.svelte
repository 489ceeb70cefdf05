<script lang="ts">
  import type { ChallengeView } from '@gridhall/shared/solo/puzzles';
  import { post } from '../headless/http';
  import { BASE } from '../router.svelte';
  import Loading from '../ui/Loading.svelte';
  import LevelRoom from './LevelRoom.svelte';
  import NotOpened from './NotOpened.svelte';
  import SoloRoom from './SoloRoom.svelte';

  const { id }: { id: string } = $props();
  const ask = (): ReturnType<typeof post<ChallengeView>> =>
    post(new URL(`api/challenges/${encodeURIComponent(id)}`, BASE), {});
  let asked = $state.raw(ask());
</script>

{#await asked}
  <Loading />
{:then answer}
  {#if answer.ok}
    {const { puzzle } = answer.value}
    {#if puzzle.kind === 'level'}<LevelRoom {puzzle} challenge={id} />{:else}<SoloRoom
        {puzzle}
        challenge={id}
      />{/if}
  {:else}
    <NotOpened refusal={answer.refusal} onretry={() => (asked = ask())} />
  {/if}
{/await}
