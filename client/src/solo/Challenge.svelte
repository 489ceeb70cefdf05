<script lang="ts">
  import type { ChallengeView } from '@gridhall/shared/solo/puzzles';
  import { post } from '../headless/http';
  import { shareText } from '../i18n/generated/share';
  import { soloText } from '../i18n/generated/solo';
  import { BASE } from '../router.svelte';
  import Loading from '../ui/Loading.svelte';
  import LevelRoom from './LevelRoom.svelte';
  import NotOpened from './NotOpened.svelte';
  import { wasSentFromHere } from './sent';
  import SoloRoom from './SoloRoom.svelte';
  import { sayScore } from './wording';

  const { id }: { id: string } = $props();
  const ask = (): ReturnType<typeof post<ChallengeView>> =>
    post(new URL(`api/challenges/${encodeURIComponent(id)}`, BASE), {});
  let asked = $state.raw(ask());
</script>

{#await asked}
  <Loading />
{:then answer}
  {#if answer.ok}
    {const { puzzle, result } = answer.value}
    {const challenge = $derived({
      id,
      isOwn: wasSentFromHere(id),
      dare: () => `${soloText.challenge} · ${sayScore(result)} · ${shareText.dare}`,
    })}
    {#if puzzle.kind === 'level'}<LevelRoom {puzzle} {challenge} />{:else}<SoloRoom
        {puzzle}
        {challenge}
      />{/if}
  {:else}
    <NotOpened refusal={answer.refusal} onretry={() => (asked = ask())} />
  {/if}
{/await}
