<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { designText } from '../../i18n/generated/design';
  import type { Easel } from './easel.svelte';

  /** Keeps par in sight on a phone, where its panel is below the board. */
  const { easel, onclick }: { easel: Easel; onclick: () => void } = $props();
  const t = $derived(designText.par);
  const pars = $derived(easel.reviewed?.review?.pars ?? []);
  const scores = $derived(pars.map(({ score }) => score));
  const span = $derived([...new Set([Math.min(...scores), Math.max(...scores)])].join('–'));
</script>

<button class="button quiet grow" {onclick}>
  {#if !easel.check.ok}
    {t.notPlayable}
  {:else if pars.length === 0}
    {easel.isReviewCurrent ? t.title : t.working}
  {:else}
    {t.title} <b>{pars.every(({ proven }) => proven) ? '' : '≈'}{span}</b>
  {/if}
  {#if easel.warnings.length > 0}
    <span class="row warnings">
      <TriangleAlert size={16} />{easel.warnings.length}<span class="for-readers">{t.warnings}</span>
    </span>
  {/if}
</button>

<style>
  button {
    justify-content: flex-start;
    gap: 0.4rem;
    padding-inline: 0.3rem;
    text-align: start;
  }

  b {
    color: var(--action);
    font-size: 1.375rem;
    white-space: nowrap;
  }

  .warnings {
    gap: 0.2rem;
    padding: 0.2rem 0.45rem;
    border-radius: 1rem;
    background: var(--gold-soft);
    color: var(--gold-ink);
  }
</style>
