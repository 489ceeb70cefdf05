<script lang="ts">
  import type { SharedWord } from '@gridhall/shared/activities/build/types';
  import { MAX_TITLE_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import Printer from '@lucide/svelte/icons/printer';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { followPointer } from '../../grid/gesture';
  import { buildText as t } from '../../i18n/generated/build';
  import type { RoomState } from '../../room/room-state.svelte';
  import RoomFrame from '../../room/RoomFrame.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import LiveField from '../../ui/LiveField.svelte';
  import ArrangeButton from './ArrangeButton.svelte';
  import DraftGrid from './DraftGrid.svelte';
  import { dragWord } from './dragging';
  import { Editor } from './editor.svelte';
  import GridToolbar from './GridToolbar.svelte';
  import { keepInformed } from './keep-informed';
  import KindSwitch from './KindSwitch.svelte';
  import { loadFlaws, loadMisspeltNote, loadNumbers } from './lazy-parts';
  import ListImport from './ListImport.svelte';
  import Misspelt from './Misspelt.svelte';
  import { Pen } from './pen.svelte';
  import PhoneBar from './PhoneBar.svelte';
  import PlaceForm from './PlaceForm.svelte';
  import PlayButton from './PlayButton.svelte';
  import Printing from './Printing.svelte';
  import SpacePanel from './SpacePanel.svelte';
  import Verdict from './Verdict.svelte';
  import WordsPanel from './WordsPanel.svelte';

  const loadSettings = lazy(() => import('./SettingsDialog.svelte'));
  const loadWord = lazy(() => import('./WordDialog.svelte'));

  const { room }: { room: RoomState } = $props();
  const editor = new Editor(untrack(() => room));
  const pen = new Pen(editor);
  const narrowScreen = new MediaQuery('max-width: 62rem');
  const isNarrow = $derived(narrowScreen.current);
  const { draft } = $derived(editor);
  // As text, so that a friend's edit, which makes every derived object anew, sends nothing.
  const presence = $derived(pen.isActive ? JSON.stringify(pen.presence) : 'null');
  let grid: DraftGrid;
  let form = $state<PlaceForm>();

  onMount(() => keepInformed(editor));
  onMount(() => prefetch(loadSettings, loadWord, loadFlaws, loadMisspeltNote, loadNumbers));
  onMount(() => () => room.session.share(null));
  $effect(() => room.session.share(JSON.parse(presence)));

  function dragFromList(down: PointerEvent, word: SharedWord): void {
    const drag = dragWord(editor, pen, word, null);
    followPointer(down, {
      move: (event) => drag.move?.(grid.pointAt(event)),
      end: (event) => drag.end?.(grid.pointAt(event)),
      cancel: () => drag.cancel?.(),
    });
  }

  function backToGrid(): void {
    editor.panel = null;
    // After a closing sheet has handed the focus back to its opener.
    requestAnimationFrame(() => grid.focus());
  }
</script>

{#snippet title()}
  <LiveField
    class="title"
    aria-label={t.title}
    placeholder={draft.isCrossword ? t.untitledCrossword : t.untitled}
    maxlength={MAX_TITLE_LENGTH}
    readonly={room.me.role === 'spectator'}
    value={draft.title}
    onsave={(title) => editor.edit({ type: 'configure', settings: { title } })}
  />
{/snippet}

{#snippet placeForm()}
  <PlaceForm bind:this={form} {editor} {pen} {isNarrow} onreturn={() => grid.focus()} />
{/snippet}

{#snippet actions()}
  <button
    class={['button', { icon: isNarrow }]}
    aria-label={t.print}
    onclick={() => (editor.panel = 'print')}
  >
    <Printer size={18} />{isNarrow ? '' : t.print}
  </button>
  <PlayButton {editor} />
{/snippet}

<RoomFrame
  {room}
  title={draft.title}
  heading={isNarrow ? undefined : title}
  actions={isNarrow ? undefined : actions}
>
  <div class={['builder', { narrow: isNarrow }]}>
    {#if isNarrow}
      <div class="row top">{@render title()}{@render actions()}</div>
      <Misspelt {editor} />
    {:else}
      <section class="card stack words" aria-label={t.words.title}>
        <WordsPanel {editor} {pen} ondrag={dragFromList} onchoose={backToGrid} />
        <Misspelt {editor} />
        <ArrangeButton {editor} />
      </section>
    {/if}
    <section class="card stack board" aria-label={draft.isCrossword ? t.crosswordGrid : t.grid}>
      <GridToolbar {editor} {isNarrow} />
      <div class="stack middle">
        <DraftGrid bind:this={grid} {editor} {pen} {isNarrow} ontype={() => form?.takeKeyboard()} />
      </div>
      <Verdict {editor} {pen} {isNarrow} onpickup={backToGrid} />
    </section>
    {#if isNarrow}
      {@render placeForm()}
      <PhoneBar {editor} isTyping={pen.text !== ''} />
    {:else}
      <div class="stack side">
        <KindSwitch {editor} />
        <div class="card">{@render placeForm()}</div>
        <section class="card stack space" aria-label={t.space.title}><SpacePanel {editor} {pen} /></section>
        <button class="button" onclick={() => (editor.panel = 'settings')}>
          <SlidersHorizontal size={18} />{draft.isCrossword ? t.settings.title : t.settings.open}
        </button>
      </div>
    {/if}
  </div>
</RoomFrame>

{#if editor.panel === 'settings'}
  <LazyDialog
    load={loadSettings}
    props={{ editor, onpaint: backToGrid, onclose: () => (editor.panel = null) }}
  />
{:else if editor.panel === 'words'}
  <Dialog title={t.words.title} onclose={() => (editor.panel = null)}>
    {#if draft.words.length > 0}<KindSwitch {editor} />{/if}
    <WordsPanel {editor} {pen} inDialog ondrag={null} onchoose={backToGrid} />
    <ArrangeButton {editor} />
  </Dialog>
{:else if editor.panel === 'space'}
  <Dialog title={t.space.title} onclose={() => (editor.panel = null)}>
    <SpacePanel {editor} {pen} inDialog />
  </Dialog>
{/if}
<ListImport {editor} />
<Printing {editor} />
{#if editor.editedId !== null}<LazyDialog
    load={loadWord}
    props={{ editor, id: editor.editedId, onclose: () => (editor.editedId = null) }}
  />{/if}

<style>
  .builder {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(15rem, 23.5vw, 21rem) minmax(0, 1fr) clamp(16rem, 22vw, 20rem);
    gap: 1.25rem;
    width: 100%;
    max-width: 110rem;
    min-height: 32rem;
    margin: 0 auto;
    padding: 1.25rem 1.5rem;
  }

  .words {
    gap: 0.6rem;
  }

  .board {
    gap: 0.4rem;
    padding-bottom: 0.4rem;
  }

  .middle {
    flex: 1 1 auto;
    gap: 0;
    justify-content: center;
    min-height: 0;
  }

  .space {
    gap: 0.3rem;
    min-height: 7rem;
  }

  .narrow {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 0.4rem;
    max-width: 40rem;
    min-height: 0;
    padding: 0.25rem 0.6rem 0;
  }

  .narrow .board {
    gap: 0.15rem;
    padding: 0.4rem 0.4rem 0.1rem;
  }

  /* Never taller than leaves the word box in sight, even with a phone's keyboard up. */
  .narrow .middle {
    max-height: max(15rem, 100dvh - 23rem);
  }

  /* Every row gives a little, so that a 10×10 grid still fits whole. */
  @media (max-height: 38rem) {
    .narrow {
      gap: 0.15rem;
      padding-top: 0.1rem;
    }

    .narrow .board {
      gap: 0;
      padding: 0.15rem 0.4rem 0;
    }

    .narrow :global(:is(.top, .board, form) :is(.button, .field, fieldset label)),
    .narrow :global(form .arrows .button) {
      min-height: 2.125rem;
    }

    .narrow .middle {
      max-height: max(15rem, 100dvh - 19.1rem);
    }

    .narrow :global(.verdict) {
      height: 2.25rem;
    }

    .narrow > :global(form) {
      gap: 0.25rem;
    }
  }

  /* A phone on its side has the grid in one half, and all else in the other. */
  @media (min-width: 35rem) and (max-height: 30rem) {
    .narrow {
      display: grid;
      grid-template: repeat(3, auto) 1fr / minmax(0, 1fr) minmax(0, 21rem);
      gap: 0.25rem 0.6rem;
      max-width: none;
    }

    .narrow > :global(*) {
      grid-column: 2;
    }

    .narrow .board {
      grid-area: 1 / 1 / -1;
    }

    .narrow .middle {
      max-height: max(12rem, 100dvh - 8.5rem);
    }
  }

  :global(.field.title) {
    flex: 0 1 17rem;
    border-color: transparent;
    background: none;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  :global(.field.title:hover) {
    border-color: var(--edge);
  }

  .narrow :global(.field.title) {
    flex: 1;
    min-height: 2.25rem;
    padding: 0.2rem 0.5rem;
  }
</style>
