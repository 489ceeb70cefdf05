<script lang="ts">
  import type { SoloResult } from '@gridhall/shared/activities/solo-rules';
  import { cellsWith } from '@gridhall/shared/traps/board';
  import { progressText as t } from '../i18n/generated/progress';
  import RouteLetters from '../traps/RouteLetters.svelte';
  import Routes from '../traps/Routes.svelte';
  import TrapBoard from '../traps/TrapBoard.svelte';
  import type { Outing } from './outing.svelte';
  import { sayManner, sayScore } from './wording';

  const { outing, own, rival }: { outing: Outing; own: SoloResult; rival: SoloResult } = $props();
  /** Elsewhere the challenger may have tried any number of times. */
  const countsTries = $derived(outing.puzzle.kind === 'daily');
  const isOwn = $derived(outing.challenge?.isOwn);
  const lead = $derived(
    own.score - rival.score ||
      rival.hints - own.hints ||
      (countsTries ? rival.tries.length - own.tries.length : 0) ||
      (rival.seconds ?? 0) - (own.seconds ?? 0),
  );
</script>

{#snippet side(name: string, result: SoloResult, colour: string)}
  {const { walk } = $derived(result)}
  <figure class="card stack" data-compared={result.score}>
    <figcaption>{name}</figcaption>
    <b>{sayScore(result)}</b>
    <p class="hint">{sayManner(result, countsTries)}</p>
    {#if walk && own.isSettled}
      <div class="stack" inert>
        <TrapBoard board={walk.board} items={cellsWith(walk.board, 'item')} place={outing.place} label={name}>
          {#snippet under()}<Routes board={walk.board} routes={[{ ...walk, colour }]} />{/snippet}
        </TrapBoard>
      </div>
      <p class="for-readers"><RouteLetters route={walk.route} /></p>
    {/if}
  </figure>
{/snippet}

{#if own.isSettled}<h3>
    {isOwn ? t.ownChallenge : t.verdicts[lead > 0 ? 'won' : lead < 0 ? 'lost' : 'tied']}
  </h3>{/if}
<div class="pair">
  {@render side(t.you, own, '#2563c9')}{@render side(isOwn ? t.asSent : t.friend, rival, '#a8329b')}
</div>
{#if !own.isSettled}<p class="hint">{t.compareLater}</p>{/if}

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }

  figure {
    gap: 0.2rem;
    margin: 0;
    padding: 0.5rem;
  }

  figure :global(.zoom) {
    display: none;
  }

  b {
    font-size: 1.25rem;
  }
</style>
