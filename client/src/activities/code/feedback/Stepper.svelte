<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { codeText } from '../../../i18n/generated/code';
  import type { Trace } from './trace.svelte';

  const { trace }: { trace: Trace } = $props();
  const t = $derived(codeText.stepper);
  const { step, length, position } = $derived(trace);
  const where = $derived(step ? t.at({ step: position, steps: length, line: step.line }) : t.start);
</script>

<div class="stack stepper">
  <div class="row" dir="ltr">
    <button class="button icon" aria-label={t.back} onclick={() => trace.seek(position - 1)}>
      <ChevronLeft size={20} />
    </button>
    <input
      class="grow"
      type="range"
      min="0"
      max={length}
      aria-label={t.label}
      aria-valuetext={where}
      bind:value={() => position, (value) => trace.seek(value)}
    />
    <button class="button icon" aria-label={t.forward} onclick={() => trace.seek(position + 1)}>
      <ChevronRight size={20} />
    </button>
  </div>
  <div class="state" data-step={position}>
    <p class="hint">{where}{position === length && trace.hasMoreSteps ? ` ${t.more}` : ''}</p>
    {#if step}
      <p class="clip source" dir="ltr">{trace.lineText}</p>
      <p dir="ltr">{step.variables.map(([name, value]) => `${name}\u00a0=\u00a0${value}`).join(' · ')}</p>
    {/if}
  </div>
</div>

<style>
  .stepper {
    --gap: 0.3rem;
    flex: none;
  }

  /* It keeps its height, so that the grid above holds still while the variables come and go. */
  .state {
    min-height: 5.2rem;
    overflow-wrap: anywhere;
  }

  [dir='ltr']:is(p) {
    font:
      0.8125rem / 1.5 ui-monospace,
      monospace;
  }

  .source {
    padding-inline: 0.3rem;
    border-radius: 0.3rem;
    background: var(--gold-soft);
  }
</style>
