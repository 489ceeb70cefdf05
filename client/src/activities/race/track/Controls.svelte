<script lang="ts">
  import { distancesFrom } from '@gridhall/shared/traps/board';
  import Check from '@lucide/svelte/icons/check';
  import { raceText as t } from '../../../i18n/generated/race';
  import AskingButton from '../../../ui/AskingButton.svelte';
  import type { Play } from '../modes/play';
  import MovePad from './MovePad.svelte';

  interface Props {
    play: Play;
    hasStarted: boolean;
    /** The id of the line that says what is wrong with what was typed. */
    newsId: string;
  }

  const { play, hasStarted, newsId }: Props = $props();
  const { runner } = $derived(play);
  const { room, own } = $derived(runner);
  const { Form, Corner, Side, Finished } = $derived(play.parts);

  /** With no gem left in reach, the moves in hand are worth nothing. */
  function lossByFinishing(): string | null {
    const { course } = runner.table;
    if (!course?.budget || !own?.items) return null;
    const left = course.budget - own.moves;
    const distances = distancesFrom(course.board, [own.at]);
    return own.items.some((cell) => (distances[cell] ?? Infinity) <= left)
      ? t.finishing.loss({ moves: left })
      : null;
  }
</script>

{#if own?.isFinished === false}
  {#if Form}<Form play={play as never} {hasStarted} {newsId} />{/if}
  {#if play.hasPad}<div class={['pad', { 'row spread': Side }]}>
      <MovePad
        onmove={(move, press) => play.press(move, press)}
        repeats={play.repeats}
        flat={Form !== undefined}
      />
      {#if Side}<Side play={play as never} {hasStarted} />{/if}
      {#if Corner}<div class="corner first"><Corner play={play as never} /></div>{/if}
      {#if play.hasFinishButton}
        <div class="corner">
          <AskingButton
            class="button small"
            disabled={!hasStarted}
            ask={t.finishing.ask}
            loss={lossByFinishing}
            onact={() => room.session.play({ type: 'finish' })}
          >
            <Check size={16} />{t.finish}
          </AskingButton>
        </div>
      {/if}
    </div>{/if}
{:else if own && Finished}
  <Finished play={play as never} />
{/if}

<style>
  .pad {
    position: relative;
    width: 100%;
  }

  .pad.row {
    --key-width: min(4rem, 18vw);
    align-items: end;
  }

  /* In the pad's empty corners. */
  .corner {
    position: absolute;
    top: 0;
    inset-inline-end: 0;
  }

  .corner.first {
    inset-inline-end: auto;
    inset-inline-start: 0;
  }

  @media (width < 22rem) {
    .corner > :global(.button > svg) {
      display: none;
    }
  }
</style>
