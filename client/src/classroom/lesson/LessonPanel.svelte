<script lang="ts">
  import { isGame } from '@gridhall/shared/room/class/lessons/lesson';
  import Check from '@lucide/svelte/icons/check';
  import Play from '@lucide/svelte/icons/play';
  import { cardOf, roundName } from '../../activities/cards';
  import { lessonText } from '../../i18n/generated/frame';
  import { teachingText } from '../../i18n/generated/teaching';
  import { minutesAndSeconds } from '../../room/table-clock.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Picture from '../../ui/Picture.svelte';
  import { secondsLeft } from '../class-state';
  import type { Teacher } from '../teacher.svelte';

  const { teacher }: { teacher: Teacher } = $props();
  const t = $derived(teachingText.lesson);
  const { lesson, runs, clock } = $derived(teacher.view);
  /** Homework has only some of the rounds, all open at once and with no time limit. */
  const isHomework = $derived(teacher.classroom.sitting?.kind === 'homework');
  const shown = $derived(
    [...lesson.rounds.entries()].filter(([position]) => !isHomework || runs.includes(position)),
  );
  const seconds = $derived(secondsLeft(clock, teacher.now + 999));
  let reopensAt = $state<number | null>(null);

  function start(position: number): void {
    if (teacher.classroom.phase === 'finished') reopensAt = position;
    else teacher.next(position);
  }
</script>

<section class="card stack" aria-labelledby="lesson">
  <div class="row spread">
    <h2 id="lesson">{t.title}</h2>
    {#if !isHomework}<button
        class="button small"
        aria-label={t.editing}
        onclick={() => (teacher.dialog = 'lesson')}
      >
        {t.edit}
      </button>{/if}
  </div>
  <ol>
    {#each shown as [position, round] (position)}
      {const isOn = $derived(teacher.isRunning && position === teacher.classroom.current?.position)}
      <li class="row" aria-current={isOn ? 'step' : undefined}>
        {#if runs.includes(position) && !isOn && !isHomework}<Check size={20} />{:else}<Picture
            name={cardOf(round.activity).picture}
            size={20}
          />{/if}
        <span class="grow">{roundName(round)}</span>
        {#if isOn}
          {#if seconds !== null}<b role="timer">{minutesAndSeconds(seconds)}</b>{/if}
        {:else if !isHomework}
          {#if isGame(round) && round.minutes !== null}<span class="hint">
              {lessonText.minutes({ minutes: round.minutes })}
            </span>{/if}
          {#if !teacher.isRunning && teacher.classroom.phase !== 'homework'}
            <button
              class="button small quiet icon"
              aria-label={t.run({ name: roundName(round) })}
              title={t.run({ name: roundName(round) })}
              onclick={() => start(position)}
            >
              <Play size={15} />
            </button>
          {/if}
        {/if}
      </li>
    {/each}
  </ol>
</section>
{#if reopensAt !== null}
  {const position = $derived(reopensAt)}
  <Confirm {...t.reopening} onconfirm={() => teacher.next(position)} onclose={() => (reopensAt = null)} />
{/if}

<style>
  section {
    gap: 0.4rem;
  }

  ol {
    margin-inline: -0.5rem;
  }

  li {
    min-height: 2.6rem;
    padding: 0.2rem 0.5rem;
    border-radius: 0.6rem;
    font-size: 0.9375rem;
    line-height: 1.2;
  }

  li[aria-current] {
    background: var(--action-soft);
    font-weight: 600;
  }

  b {
    font-variant-numeric: tabular-nums;
  }
</style>
