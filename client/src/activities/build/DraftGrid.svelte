<script lang="ts">
  import type { BuildPresence } from '@gridhall/shared/activities/build/commands';
  import { cellAt, indexOf, isInside, isSameCell, type Cell } from '@gridhall/shared/grid/cell';
  import { shownLetter } from '@gridhall/shared/letters/letters';
  import { indexesOf, isPlaced } from '@gridhall/shared/wordsearch/draft';
  import { wordsAt } from '@gridhall/shared/wordsearch/fit';
  import { lettersOf, messageIndexes } from '@gridhall/shared/wordsearch/shown-letters';
  import AtCell from '../../grid/AtCell.svelte';
  import Capsule from '../../grid/Capsule.svelte';
  import Cursor from '../../grid/Cursor.svelte';
  import DirectionArrow from '../../grid/DirectionArrow.svelte';
  import { cellUnder, type Gesture, type Point } from '../../grid/gesture';
  import Grid from '../../grid/Grid.svelte';
  import { buildText as t } from '../../i18n/generated/build';
  import { listed } from '../../i18n/formats';
  import { directionNames } from '../../i18n/generated/frame';
  import { cssColour } from '../../ui/colours';
  import LazyPart from '../../ui/LazyPart.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { dragWord, paintStroke } from './dragging';
  import type { Editor } from './editor.svelte';
  import GhostWord from './GhostWord.svelte';
  import { loadNumbers } from './lazy-parts';
  import { ghostOf, type Pen } from './pen.svelte';

  interface Props {
    editor: Editor;
    pen: Pen;
    isNarrow: boolean;
    /** Hands the keyboard to the word box, which can take accents and input methods. */
    ontype: () => void;
  }

  const { editor, pen, isNarrow, ontype }: Props = $props();
  const help = $props.id();
  const { room, draft, key } = $derived(editor);
  const placed = $derived(draft.words.filter(isPlaced));
  const letters = $derived(lettersOf(draft));
  const message = $derived(new Set(messageIndexes(draft)));
  const friends = $derived(
    room.presence.map(({ member, value }) => ({ member, ...(value as BuildPresence) })),
  );
  const flawed = $derived([...new Set(editor.table.flaws.flatMap((flaw) => flaw.indexes))]);
  const labels = $derived.by(() => {
    const byCell: string[][] = [];
    for (const word of placed)
      for (const index of indexesOf(draft.size, word)) (byCell[index] ??= []).push(word.label);
    return byCell;
  });
  let stroke = $state.raw<readonly Cell[]>([]);
  let grid: Grid;

  export const focus = (): void => grid.focus();
  export const pointAt = (event: MouseEvent): Point => grid.pointAt(event);

  function text(index: number): string {
    if (draft.isCrossword && !editor.showsKey) return '';
    const isShown = !editor.showsKey || key[index] || draft.loose[index] || message.has(index);
    return isShown ? shownLetter(letters[index] ?? '', draft) : '';
  }

  function describe(index: number): string | undefined {
    if (key[index] === null) return t.outsideCell;
    const words = editor.showsKey && labels[index];
    if (words) return t.letterIn({ letter: text(index), words: listed(words) });
    return text(index) === '' ? t.blankCell : undefined;
  }

  function kind(index: number): string | undefined {
    if (key[index] === null || (draft.isCrossword && !editor.showsKey && !key[index])) return 'hole';
    if (!editor.showsKey) return undefined;
    return key[index] ? 'grip' : 'faint';
  }

  function onpress(point: Point): Gesture<Point> | null {
    const cell = cellUnder(point);
    if (editor.isPainting) return paintStroke(editor, cell, (cells) => (stroke = cells));
    const words = editor.showsKey && pen.text === '' ? wordsAt(draft, cell) : [];
    const word = words.find(({ id }) => id === pen.chosen?.id) ?? words[0];
    return word ? dragWord(editor, pen, word, cell) : null;
  }

  function togglePaint(cell: Cell): void {
    editor.edit({ type: 'paint', cells: [cell], inside: key[indexOf(draft.size, cell)] === null });
  }

  function ontap(cell: Cell): void {
    if (editor.isPainting) return togglePaint(cell);
    const isAgain = pen.isActive && isSameCell(cell, pen.cursor);
    pen.moveTo(cell);
    // On a phone, a word without a place waits for its arrow.
    if (pen.held && (pen.held.placement || !isNarrow) && pen.fits(pen.direction)) pen.place();
    else if (isAgain) pen.flip();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.metaKey || (event.ctrlKey && !event.altKey)) return;
    const action = actionFor(event);
    if (action) {
      event.preventDefault();
      action();
    } else if (!editor.isPainting && /^(\S|Dead|Process|Backspace)$/u.test(event.key)) {
      if (pen.held) pen.putDown();
      ontype();
    }
  }

  function actionFor({ key: pressed, shiftKey }: KeyboardEvent): (() => unknown) | null {
    const { chosen, cursor, text: inHand } = pen;
    if (editor.isPainting && pressed === 'Escape') return () => (editor.isPainting = false);
    if (editor.isPainting) return pressed === ' ' || pressed === 'Enter' ? () => togglePaint(cursor) : null;
    if (pressed === 'Escape') return () => pen.putDown();
    if (pressed === 'Enter') return inHand ? () => pen.place() : chosen ? () => pen.pickUp(chosen) : ontype;
    if ((pressed === 'Delete' || pressed === 'Backspace') && chosen) return () => editor.remove(chosen);
    if (pressed !== ' ') return null;
    return () => {
      pen.turn(shiftKey ? -1 : 1);
      messages.announce(directionNames[pen.direction]);
    };
  }
</script>

{#snippet shade(cells: readonly Cell[], look: string)}
  {#each cells as { row, col } (`${row},${col}`)}
    <rect
      class={look}
      x={col + 0.035}
      y={row + 0.035}
      width="0.93"
      height="0.93"
      rx="0.17"
      data-shade="{look} {row + 1},{col + 1}"
    />
  {/each}
{/snippet}

<p id={help} hidden>{t.gridHelp}</p>
<Grid
  bind:this={grid}
  size={draft.size}
  label={draft.isCrossword ? t.crosswordGrid : t.grid}
  origin={1}
  cursor={pen.cursor}
  captures={editor.isPainting}
  oncursor={(cell) => pen.moveTo(cell)}
  {...{ help, text, describe, kind, onpress, ontap, onkeydown }}
>
  {#snippet under()}
    {@render shade(
      flawed.map((index) => cellAt(draft.size, index)),
      'flawed',
    )}
    {@render shade([...stroke, ...editor.litIndexes.map((index) => cellAt(draft.size, index))], 'lit')}
    {#if editor.isPainting}{@render shade(
        draft.holes.map((index) => cellAt(draft.size, index)),
        'cut',
      )}{/if}
    {#each editor.showsKey ? placed : [] as { id, placement, letters: { length }, author } (id)}
      {const look = $derived(id === pen.held?.id ? 'outline' : id === pen.chosen?.id ? 'chosen' : 'tint')}
      <Capsule {placement} {length} {look} colour={cssColour(room.member(author).colour)} />
    {/each}
    {#if draft.isCrossword}<LazyPart load={loadNumbers} props={{ draft }} />{/if}
  {/snippet}
  {#snippet over()}
    {#each friends.filter(({ cursor }) => isInside(draft.size, cursor)) as { member, cursor, ghost } (member)}
      {const colour = $derived(cssColour(room.member(member).colour))}
      {const shown = $derived(ghost && ghostOf(draft, ghost))}
      {#if shown}<GhostWord ghost={shown} settings={draft} {colour} owner={room.nameOf(member)} />{/if}
      <Cursor cell={cursor} {colour} name={room.nameOf(member)} cols={draft.size.cols} />
    {/each}
    {#if pen.ghost}<GhostWord ghost={pen.ghost} settings={draft} colour="var(--action)" />{/if}
    <Cursor cell={pen.cursor} />
    {#if !pen.ghost && !editor.isPainting && text(indexOf(draft.size, pen.cursor)) === ''}
      <AtCell cell={pen.cursor}>
        <span class="heading"><DirectionArrow direction={pen.direction} size="100%" /></span>
      </AtCell>
    {/if}
  {/snippet}
</Grid>

<style>
  .lit {
    fill: var(--gold);
    fill-opacity: 0.55;
  }

  .flawed {
    fill: var(--danger-soft);
    stroke: var(--danger);
    stroke-width: 0.03;
  }

  .cut {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 0.1;
    stroke-width: 0.03;
  }

  .heading {
    display: grid;
    width: 45%;
    height: 45%;
    color: var(--action);
  }
</style>
