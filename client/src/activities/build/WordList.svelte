<script lang="ts">
  import type { SharedWord } from '@gridhall/shared/activities/build/types';
  import { isPlaced } from '@gridhall/shared/wordsearch/draft';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Pin from '@lucide/svelte/icons/pin';
  import Star from '@lucide/svelte/icons/star';
  import DirectionArrow from '../../grid/DirectionArrow.svelte';
  import { preventFlings } from '../../grid/gesture';
  import { buildText as t } from '../../i18n/generated/build';
  import Avatar from '../../ui/Avatar.svelte';
  import type { Editor } from './editor.svelte';
  import type { Pen } from './pen.svelte';
  import { sayPlacement, saySetback } from './wording';

  interface Props {
    editor: Editor;
    pen: Pen;
    /** Null where the grid is hidden behind the list. */
    ondrag: ((down: PointerEvent, word: SharedWord) => void) | null;
    /** A word has been chosen or picked up, so the grid is next. */
    onchoose: () => void;
  }

  const { editor, pen, ondrag, onchoose }: Props = $props();
  const { room, draft } = $derived(editor);
  const placed = $derived(draft.words.filter(isPlaced));
  const waiting = $derived(draft.words.filter((word) => !word.placement));

  function take(word: SharedWord): void {
    if (word.placement) pen.choose(word);
    else pen.pickUp(word);
    onchoose();
  }
</script>

{#snippet name(word: SharedWord)}
  <Avatar of={room.member(word.author)} size="1.4rem" label={t.word.by({ name: room.nameOf(word.author) })} />
  <bdi class="clip">{word.label}</bdi>
  {#if word.bonus}<Star size={13} role="img" aria-label={t.word.bonus} />{/if}
{/snippet}

{#snippet editButton(word: SharedWord)}
  <button
    class="button small quiet icon edit"
    aria-label={t.word.editing({ label: word.label })}
    onclick={() => (editor.editedId = word.id)}
  >
    <Pencil size={15} />
  </button>
{/snippet}

{#if waiting.length > 0}
  <h3 class="hint">{ondrag ? t.words.waitingHint : t.words.waitingHintNarrow}</h3>
  <ul
    class="row wrap waiting"
    aria-label={t.words.waiting}
    {@attach (list) => preventFlings(list, (isSideways) => isSideways && ondrag !== null)}
  >
    {#each waiting as word (word.id)}
      <li class={{ held: word.id === pen.held?.id, explained: word.setback }}>
        <div class="row">
          <button
            class={['row take grow', { draggable: ondrag }]}
            onpointerdown={(down) => ondrag?.(down, word)}
            onclick={() => take(word)}
          >
            {@render name(word)}
          </button>
          {@render editButton(word)}
        </div>
        {#if word.setback}<p class="hint why">{saySetback(word.setback)}</p>{/if}
      </li>
    {/each}
  </ul>
{/if}
{#if placed.length > 0}
  <ul class="placed" aria-label={t.words.placed}>
    {#each placed as word (word.id)}
      <li class={['row', { chosen: word.id === pen.chosen?.id }]}>
        <button class="row take grow" onclick={() => take(word)}>
          {@render name(word)}
          <span class="for-readers">{sayPlacement(word.placement)}</span>
          <span class="hint where row">
            {#if word.pinned}<Pin size={12} role="img" aria-label={t.word.pinned} />{/if}
            <span aria-hidden="true">{word.placement.row + 1}, {word.placement.col + 1}</span>
          </span>
          <DirectionArrow direction={word.placement.direction} size={16} />
        </button>
        {@render editButton(word)}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li,
  li > div {
    gap: 0;
    border-radius: 0.6rem;
  }

  /* Rows that are scrolled out of sight would otherwise cost time in every frame of a drag. */
  .placed li {
    content-visibility: auto;
    contain-intrinsic-block-size: auto 2.25rem;
  }

  .take {
    position: relative;
    min-height: 2.25rem;
    padding-inline-start: 0.4rem;
    border-radius: 0.6rem;
    font-size: 0.9375rem;
    font-weight: 500;
    outline-offset: -3px;
  }

  .edit {
    color: var(--muted);
    outline-offset: -3px;
  }

  .where {
    flex: none;
    gap: 0.25rem;
    margin-inline-start: auto;
    font-size: 0.8125rem;
  }

  .chosen,
  .held {
    background: var(--action-soft);
  }

  .waiting {
    gap: 0.4rem;
  }

  .waiting li {
    max-width: 100%;
    border: 1px dashed var(--edge);
  }

  .explained {
    width: 100%;
  }

  .draggable {
    cursor: grab;
    touch-action: pan-y;
    user-select: none;
  }

  .why {
    padding: 0 0.5rem 0.4rem;
    font-size: 0.8125rem;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }

  .why::first-letter {
    text-transform: uppercase;
  }
</style>
