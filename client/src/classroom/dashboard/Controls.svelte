<script lang="ts">
  import { isGame } from '@gridhall/shared/room/class/lessons/lesson';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ChartColumn from '@lucide/svelte/icons/chart-column';
  import House from '@lucide/svelte/icons/house';
  import Lock from '@lucide/svelte/icons/lock';
  import Monitor from '@lucide/svelte/icons/monitor';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import Settings from '@lucide/svelte/icons/settings';
  import { teachingText } from '../../i18n/generated/teaching';
  import { BASE, router } from '../../router.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import type { Teacher } from '../teacher.svelte';
  import { haveAllFinished } from './stations';

  type Deed = 'end' | 'next' | 'finish';

  const { teacher }: { teacher: Teacher } = $props();
  const t = $derived(teachingText.controls);
  const { room, isRunning } = $derived(teacher);
  const { code, locked } = $derived(room.view.room);
  const { phase, sitting, current } = $derived(teacher.classroom);
  const { lesson, position, clock } = $derived(teacher.view);
  const isOver = $derived(phase === 'finished' || phase === 'homework');
  const isPaused = $derived(phase === 'paused');
  const mustEnd = $derived(isRunning && current && teacher.roundCard?.endsWithShow?.(current.round));
  const isLast = $derived(position >= lesson.rounds.length);
  const runCount = $derived(teacher.view.runs.length);
  /** The question is about one run, so it goes if another host moves on meanwhile. */
  let asking = $state.raw<{ deed: Deed; runCount: number } | null>(null);

  function act(deed: Deed): void {
    if (deed === 'end') teacher.teach({ type: 'end' });
    else teacher.next();
  }

  /** What pupils make is kept for the next round, so only a game, or the lesson's end, cuts anyone short. */
  function actOrAsk(deed: Deed): void {
    const isBusy = teacher.view.tables.some(({ summary }) => !summary.isOver && !haveAllFinished(summary));
    const endsPlay = deed === 'finish' || (current !== null && isGame(current.round));
    if (isRunning && isBusy && endsPlay) asking = { deed, runCount };
    else act(deed);
  }
</script>

<div class="row wrap controls" role="group" aria-label={t.label}>
  <div class="row wrap">
    <button
      class="button"
      aria-pressed={locked}
      onclick={() => room.session.send({ type: 'set-lock', locked: !locked })}
    >
      <Lock size={18} />{t.lock}
    </button>
    <!-- With an opener, the new tab inherits a seat that only this one has. -->
    <a class="button" href="{BASE}r/{code}/projector" target="_blank" rel="opener">
      <Monitor size={18} />{t.projector}
    </a>
    {#if sitting}
      <a class="button" href="{BASE}desk/{sitting.classId}" onclick={router.follow}>{t.desk}</a>
    {:else}
      <button class="button" onclick={() => (teacher.dialog = 'homework')}>
        <House size={18} />{teachingText.homework.title}
      </button>
    {/if}
    <button class={['button', { primary: isOver }]} onclick={() => (teacher.dialog = 'report')}>
      <ChartColumn size={18} />{t.report}
    </button>
    <button
      class="button icon"
      aria-label={t.settings}
      title={t.settings}
      onclick={() => (teacher.dialog = 'settings')}
    >
      <Settings size={18} />
    </button>
  </div>
  <div class="row wrap flow">
    {#if isRunning}
      <button
        class={['button', { primary: isPaused }]}
        onclick={() => teacher.teach({ type: 'pause', paused: !isPaused })}
      >
        {#if isPaused}<Play size={18} />{t.resume}{:else}<Pause size={18} />{t.pause}{/if}
      </button>
      {#if clock.endsAt !== null}
        <button class="button" onclick={() => teacher.teach({ type: 'add-time', seconds: 60, member: null })}>
          {t.addTime}
        </button>
      {/if}
      <button class={['button', { primary: mustEnd && !isPaused }]} onclick={() => actOrAsk('end')}>
        {t.end}
      </button>
    {/if}
    {#if !isOver && !mustEnd}
      <!-- The second click of a double click would land on the round after. -->
      <button
        class={['button', { primary: !isPaused }]}
        onclick={({ detail }) => detail < 2 && actOrAsk(isLast ? 'finish' : 'next')}
      >
        {phase === 'waiting' ? t.start : isLast ? t.finish : t.next}<ArrowRight
          class="follows-text"
          size={18}
        />
      </button>
    {/if}
  </div>
</div>
{#if asking?.runCount === runCount}
  {const { deed } = $derived(asking)}
  <Confirm
    title={deed === 'finish' ? t.finishing.title : t.ending}
    loss={t.finishing.loss}
    deed={t[deed]}
    onconfirm={() => act(deed)}
    onclose={() => (asking = null)}
  />
{/if}

<style>
  .controls {
    justify-content: space-between;
  }

  @media (width < 44rem) {
    .controls > div {
      flex: 1 1 100%;
      gap: 0.35rem;
    }

    .button:not(.icon) {
      flex: 1 1 auto;
    }

    .flow {
      order: -1;
    }
  }
</style>
