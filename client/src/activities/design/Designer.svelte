<script lang="ts">
  import { MAX_BOARD_SIDE, MAX_MOVES, MIN_BOARD_SIDE } from '@gridhall/shared/traps/limits';
  import Binary from '@lucide/svelte/icons/binary';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import SaveButton from '../../desk/SaveButton.svelte';
  import { Unsent } from '../../device/unsent.svelte';
  import NumberField from '../../editing/NumberField.svelte';
  import SizeFields from '../../editing/SizeFields.svelte';
  import UndoButtons from '../../editing/UndoButtons.svelte';
  import { designText as t } from '../../i18n/generated/design';
  import { editingText, trapBoardText } from '../../i18n/generated/frame';
  import { explainIfKnown } from '../../i18n/refusals';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import { warnOfRefusals } from '../../room/warn-of-refusals';
  import { messages } from '../../ui/messages.svelte';
  import Brushes from './Brushes.svelte';
  import Canvas from './Canvas.svelte';
  import { Easel } from './easel.svelte';
  import { keepInformed } from './keep-informed';
  import ParGlance from './ParGlance.svelte';
  import ParPanel from './ParPanel.svelte';

  const loadNumbers = lazy(() => import('./NumbersDialog.svelte'));

  const { room }: { room: RoomState } = $props();
  const easel = new Easel(untrack(() => room));
  const narrowScreen = new MediaQuery('max-width: 62rem');
  const isNarrow = $derived(narrowScreen.current);
  const { board, moves } = $derived(easel.course);
  /** A board pasted or typed, and not yet used. It is offered again after a race or a reload. */
  const typed = untrack(() => new Unsent<string | null>(`${room.view.room.code}:${room.me.id}:board`, null));
  let isNumbersOpen = $state(typed.value !== null);
  let parPanel: HTMLElement;

  onMount(() => keepInformed(easel));
  onMount(() => prefetch(loadNumbers));
  onMount(() => warnOfRefusals(room, (refusal) => explainIfKnown([editingText.refusals], refusal)));
  onMount(() => () => {
    room.session.share(null);
    if (isNumbersOpen && typed.value !== null) messages.say(t.text.kept);
  });
  $effect(() => room.session.share(easel.pointed && { cursor: easel.pointed }));

  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    const pasted = clipboardData?.getData('text');
    const isElsewhere =
      messages.openDialogs > 0 || (target instanceof HTMLInputElement && target.type === 'number');
    if (!pasted || isElsewhere) return;
    typed.value = pasted;
    isNumbersOpen = true;
  }

  function showPar(): void {
    parPanel.focus({ preventScroll: true });
    parPanel.scrollIntoView({ block: 'center' });
  }

  function race(): void {
    room.session.start('race', { onDesign: true, defaults: { tricks: true } });
  }
</script>

<svelte:window {onpaste} />

{#snippet raceButton()}
  {#if room.directs}
    <button class={['button primary', { large: !isNarrow }]} disabled={!easel.check.ok} onclick={race}>
      <Play size={20} />{t.race}
    </button>
  {:else}
    <p class="hint">{t.hostStarts}</p>
  {/if}
{/snippet}

{#snippet settings()}
  <section class="card stack" aria-label={t.settings}>
    <div class="numbers">
      <SizeFields
        size={board.size}
        min={MIN_BOARD_SIDE}
        max={MAX_BOARD_SIDE}
        onchange={(side) => easel.edit({ type: 'configure', ...side })}
      />
      <NumberField
        label={t.moves}
        min={1}
        max={MAX_MOVES}
        value={moves}
        onchange={(moves) => easel.edit({ type: 'configure', moves })}
      />
    </div>
    <div class="row wrap tools">
      <button class="button" onclick={() => (isNumbersOpen = true)}>
        <ClipboardPaste size={18} />{t.text.open}
      </button>
      {#if easel.check.ok && !room.isPupil}<SaveButton
          item={() => ({ kind: 'board', title: `${board.size.rows} × ${board.size.cols}`, board, moves })}
        />{/if}
      <button class="button" onclick={() => easel.edit({ type: 'clear' }) && messages.say(t.cleared)}>
        <Trash size={18} />{t.clear}
      </button>
    </div>
  </section>
{/snippet}

<RoomFrame {room}>
  <div class={['designer', { narrow: isNarrow }]}>
    {#if !isNarrow}
      <div class="stack side">
        <div class="card"><Brushes {easel} {isNarrow} /></div>
        {@render settings()}
      </div>
    {/if}
    <section class="card stack board" aria-label={t.board}>
      <div class="row">
        <button
          class="button"
          aria-pressed={easel.showsNumbers}
          onclick={() => (easel.showsNumbers = !easel.showsNumbers)}
        >
          <Binary size={18} />{trapBoardText.numbers}
        </button>
        <span class="grow"></span>
        <UndoButtons history={easel.history} ontravel={(type) => easel.edit({ type })} />
      </div>
      <div class="stack canvas"><Canvas {easel} /></div>
      {#if isNarrow}<Brushes {easel} {isNarrow} />{:else}<p class="hint">{t.howTo}</p>{/if}
    </section>
    <div class="stack side">
      <section bind:this={parPanel} tabindex="-1" class="card stack par" aria-label={t.par.title}>
        <ParPanel {easel} />
      </section>
      {#if !isNarrow}{@render raceButton()}{/if}
    </div>
    {#if isNarrow}
      {@render settings()}
      <div class="row foot"><ParGlance {easel} onclick={showPar} />{@render raceButton()}</div>
    {/if}
  </div>
</RoomFrame>

{#if isNumbersOpen}
  <LazyDialog load={loadNumbers} props={{ easel, typed, onclose: () => (isNumbersOpen = false) }} />
{/if}

<style>
  .designer {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(17rem, 23vw, 20rem) minmax(0, 1fr) clamp(16rem, 23vw, 20rem);
    gap: 1.25rem;
    align-self: center;
    width: min(100%, 100rem);
    min-height: 36rem;
    padding: 1.25rem 1.5rem;
  }

  .side {
    min-height: 0;
  }

  .canvas {
    flex: 1 1 auto;
    justify-content: center;
    min-height: 0;
    --gap: 0;
  }

  .board {
    gap: 0.4rem;
    padding-bottom: 0.7rem;
  }

  .hint {
    text-align: center;
  }

  .par {
    position: relative;
    gap: 0.5rem;
    padding-top: 0.7rem;
  }

  .numbers {
    display: grid;
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    gap: 0.5rem;
  }

  .tools .button {
    flex: 1 1 auto;
    padding-inline: 0.5rem;
  }

  .designer:not(.narrow) .par {
    overflow-y: auto;
  }

  .narrow {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.5rem;
    width: min(100%, 36rem);
    padding: 0.5rem 0.6rem 0;
  }

  .narrow .board {
    padding: 0.4rem;
  }

  /* A finger on the board paints, so there must be page left around it to scroll by. */
  .narrow .canvas {
    max-height: max(13rem, 100dvh - 17rem);
  }

  .narrow .par {
    gap: 0.2rem;
    padding: 0.3rem 0.8rem 0.8rem;
  }

  .foot {
    position: sticky;
    bottom: 0;
    z-index: 10;
    margin: auto -0.6rem 0;
    padding: 0.5rem 0.75rem;
    border-top: 1px solid var(--line);
    background: var(--card);
  }

  .foot .hint {
    max-width: 40%;
    line-height: 1.15;
    text-align: end;
  }

  @media (max-height: 36rem) {
    .foot {
      position: static;
    }
  }
</style>
