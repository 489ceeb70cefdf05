<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { ambushText as t } from '../../../../i18n/generated/ambush';
  import { raceText } from '../../../../i18n/generated/race';
  import type { AmbushPlay, Tool } from './play.svelte';

  const { play, hasStarted }: { play: AmbushPlay; hasStarted: boolean; newsId: string } = $props();
  const { planner, tool, traps, trapsLeft } = $derived(play);
  const next = $derived.by(() => {
    if (tool === 'route' && trapsLeft > 0) return t.toTraps;
    return planner.route === '' ? t.toRoute : raceText.plan.ready;
  });
  // The board keeps the focus, so that its keys go on working.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
</script>

{#snippet choice(own: Tool, name: string, count: string)}
  <button
    class="button tool"
    aria-pressed={tool === own}
    onmousedown={keepFocus}
    onclick={() => play.choose(own)}
  >
    <b>{name}</b><span>{count}</span>
  </button>
{/snippet}

<div class="row">
  {@render choice('route', t.route, t.steps({ used: planner.route.length, all: play.course.budget ?? 0 }))}
  {@render choice('traps', t.traps, t.hidden({ used: traps.length, all: traps.length + trapsLeft }))}
</div>
<div class="row">
  <button
    class="button icon"
    aria-label={tool === 'route' ? raceText.plan.undo : t.liftLast}
    disabled={tool === 'route' ? planner.route === '' : traps.length === 0}
    onmousedown={keepFocus}
    onclick={() => play.takeBack()}
  >
    <Delete size={20} />
  </button>
  <button
    class="button primary large grow"
    disabled={!hasStarted || (tool === 'route' && planner.route === '')}
    onmousedown={keepFocus}
    onclick={() => play.goOn()}
  >
    {next}
  </button>
</div>

<style>
  .row {
    align-items: stretch;
    width: 100%;
  }

  .tool {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    min-height: 3.25rem;
    font-weight: 400;
  }

  .tool[aria-pressed='true'] {
    border-color: #fff;
    background: #fff;
    color: #1f2433;
  }
</style>
