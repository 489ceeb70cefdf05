<script lang="ts">
  import type { RoundRecord, Route } from '@gridhall/shared/activities/race/types';
  import { resultsText as t } from '../../../i18n/generated/raceLobby';
  import RouteLetters from '../../../traps/RouteLetters.svelte';
  import { modeOf } from '../modes/mode-of';

  interface Props {
    record: RoundRecord;
    /** Undefined for someone who watched. */
    run: Route | undefined;
    onshow: (move: number) => void;
  }

  const { record, run, onshow }: Props = $props();
  /** Where traps are hidden, the mark to beat is a careful bot's score. */
  const isCareful = $derived(modeOf(record).hidesTraps);
  const par = $derived(record.review?.par);
  const slip = $derived(run && record.review?.slips[run.member]);
  const hasSlipped = $derived(run && slip !== undefined && slip <= run.route.length);
  /** A careful bot never guesses, so on a board that wasn't made for it it may not score at all. */
  const hasTarget = $derived(!isCareful || (par?.score ?? 0) > 0);
  const parLine = $derived.by(() => {
    if (!par) return '';
    if (isCareful) return hasTarget ? t.carefulIs(par) : t.noTarget;
    return (par.proven ? t.parIs : t.bestFound)(par);
  });
  const verdict = $derived.by(() => {
    if (!run || !par || !hasTarget) return '';
    if (slip !== undefined) return hasSlipped ? t.slipped({ move: slip }) : t.stoppedShort;
    if (run.score > par.score) return t.beaten;
    if (run.score < par.score) return '';
    return par.proven && run.route.length === par.moves ? t.perfect : t.matched;
  });
</script>

{#if par || !record.review}
  <div class="card row" aria-live="polite" data-par>
    {#if par}
      {#if run}
        {const isShare = $derived(par.score > 0 && run.score >= 0 && run.score <= par.score)}
        <strong class={{ made: hasTarget && run.score >= par.score }}>
          {isShare ? t.outOf({ score: run.score, par: par.score }) : t.points({ score: run.score })}
        </strong>
      {/if}
      <p class="grow">
        {verdict}
        <span class="hint">{parLine}</span>
        {#if !isCareful && par.route}<RouteLetters route={par.route} />{/if}
      </p>
      {#if hasSlipped && slip}<button class="button small" onclick={() => onshow(slip)}>
          {t.showSlip}
        </button>{/if}
    {:else}
      <p class="hint">{t.reviewing}</p>
    {/if}
  </div>
{/if}

<style>
  .card {
    flex-wrap: wrap;
    gap: 0.2rem 0.75rem;
    min-height: 4rem;
    padding: 0.6rem 0.9rem;
  }

  strong {
    font-size: 1.375rem;
  }

  .made {
    color: var(--good);
  }

  .grow {
    flex-basis: 9rem;
    font-size: 0.9375rem;
    line-height: 1.3;
  }

  span {
    display: block;
  }

  @media (width < 44rem) {
    strong {
      flex: 1;
    }

    .grow {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
