<script lang="ts" module>
  /** A teacher's pause takes the grid away, and someone on a keyboard would lose their place. */
  let left: { code: string; round: number; cursor: Cell } | null = null;
</script>

<script lang="ts">
  import type { Line } from '@gridhall/shared/activities/hunt/line';
  import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
  import { indexOf, isInside, type Cell } from '@gridhall/shared/grid/cell';
  import { cellsAlong, DIRECTIONS } from '@gridhall/shared/grid/direction';
  import { shownLetter } from '@gridhall/shared/letters/letters';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { onDestroy, untrack } from 'svelte';
  import AtCell from '../../grid/AtCell.svelte';
  import Cursor from '../../grid/Cursor.svelte';
  import { cellUnder, type Gesture, type Point } from '../../grid/gesture';
  import Grid from '../../grid/Grid.svelte';
  import { listed } from '../../i18n/formats';
  import { huntText as t } from '../../i18n/generated/hunt';
  import Avatar from '../../ui/Avatar.svelte';
  import { cssColour } from '../../ui/colours';
  import { messages } from '../../ui/messages.svelte';
  import Band from './Band.svelte';
  import type { News } from './field/commentary.svelte';
  import type { Marker } from './field/marker.svelte';
  import type { HuntGame } from './game.svelte';
  import { waitingFinds } from './waiting-finds';

  interface Props {
    game: HuntGame;
    course: CourseView;
    marker: Marker;
    news: News | null;
    canMark: boolean;
    onhint: () => void;
  }

  const { game, course, marker, news, canMark, onhint }: Props = $props();
  const { room } = $derived(game);
  const help = $props.id();
  /** By cell index, the found words that run through it. */
  const labelsAt = $derived.by(() => {
    const labels: string[][] = [];
    for (const { line, label } of game.crossedOff) {
      for (const cell of cellsAlong(line, line.length))
        (labels[indexOf(course.size, cell)] ??= []).push(label);
    }
    return labels;
  });
  const { code, round } = untrack(() => ({ code: room.view.room.code, round: room.view.table.round }));
  let cursor = $state.raw<Cell>(
    left?.code === code && left.round === round ? left.cursor : { row: 0, col: 0 },
  );
  /** A finger needs no cursor, and could take its ring for a hint. */
  let usesTouch = $state(matchMedia('(pointer: coarse)').matches);
  let grid = $state<Grid>();

  onDestroy(() => (left = { code, round, cursor }));

  // On a zoomed grid, a hint may be far out of sight.
  $effect(() => {
    const hinted = news?.hinted;
    if (hinted) untrack(() => grid?.centreOn((cursor = hinted)));
  });

  export function focus(): void {
    grid?.focus();
  }

  export function offersZoom(): boolean {
    return grid?.offersZoom() ?? false;
  }

  function letterAt(index: number): string {
    return shownLetter(course.cells[index] ?? '', course);
  }

  /** Offline, a line stays for long, and mustn't look like a find unless it spells a word of the list. */
  function isDoubtful(line: Line): boolean {
    return (
      room.status === 'reconnecting' && waitingFinds(course, game.finds, [line], room.me.id).length === 0
    );
  }

  function choose(cell: Cell): void {
    if (!canMark) return;
    cursor = cell;
    marker.tap(cell);
    if (marker.anchor)
      messages.announce(t.anchored({ letter: letterAt(indexOf(course.size, marker.anchor)) }));
  }

  /** The cursor goes to where a drag ends. */
  function onpress(down: Point): Gesture<Point> | null {
    const gesture = canMark ? marker.press(down) : null;
    if (!gesture) return null;
    const end = (up: Point): void => {
      gesture.end?.(up);
      if (!usesTouch && isInside(course.size, cellUnder(up))) cursor = cellUnder(up);
    };
    return { ...gesture, end };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const enter = (): void => choose(cursor);
    const actions: Record<string, () => void> = {
      enter,
      ' ': enter,
      h: onhint,
      escape: () => marker.clear(),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action) return;
    event.preventDefault();
    if (!event.repeat) action();
  }
</script>

<svelte:window
  onkeydown={() => (usesTouch = false)}
  onpointerdowncapture={({ pointerType }) => (usesTouch = pointerType !== 'mouse')}
/>

<p id={help} class="for-readers">{t.keys}</p>
<Grid
  bind:this={grid}
  size={course.size}
  label={t.grid}
  look="plain"
  captures={canMark}
  pansAtEdge
  {help}
  {cursor}
  {onkeydown}
  text={letterAt}
  describe={(index) =>
    labelsAt[index] && t.inFound({ letter: letterAt(index), labels: listed(labelsAt[index]) })}
  oncursor={(cell) => marker.aimAt((cursor = cell))}
  ontap={choose}
  {onpress}
>
  {#snippet under()}
    {#each game.finds as find (find.word)}
      <Band line={find.line} state="found" colour={game.colourOf(find)} />
    {/each}
    {#each room.presence as { member, value } (member)}
      <Band line={value as Line} state="friend" colour={cssColour(room.member(member).colour)} />
    {/each}
    {#each game.pending as line, position (position)}<Band
        {line}
        state="pending"
        isDoubtful={isDoubtful(line)}
      />{/each}
    {#key news}
      {#if news?.miss}<Band line={news.miss} state="wrong" colour="var(--slate)" />{/if}
    {/key}
    {#if marker.line}<Band line={marker.line} state="drawing" />{/if}
  {/snippet}
  {#snippet over()}
    {#each game.hints as { word, start, direction } (word)}
      <AtCell cell={start}>
        <span
          class="hinted"
          data-hint={direction ?? 'start'}
          style:--turn="{direction ? DIRECTIONS.indexOf(direction) * 45 : 0}deg"
        >
          {#if direction}<ChevronUp size="70%" strokeWidth={4} />{/if}
        </span>
      </AtCell>
    {/each}
    {#each room.presence as { member, value } (member)}
      <AtCell cell={value as Line}>
        <span class="friend"><Avatar of={room.member(member)} size="100%" /></span>
      </AtCell>
    {/each}
    {#if !usesTouch}<div class="cursor"><Cursor cell={cursor} /></div>{/if}
  {/snippet}
</Grid>

<style>
  :global([role='grid']:not(:focus) ~ *) .cursor {
    display: none;
  }

  .hinted {
    position: relative;
    width: 92%;
    height: 92%;
    border: calc(var(--cell) * 0.08) solid var(--gold);
    border-radius: 50%;
    color: var(--gold-ink);
    transform: rotate(var(--turn));
    animation: home-in 600ms ease-out;
  }

  .hinted > :global(svg) {
    position: absolute;
    bottom: 90%;
    left: 15%;
  }

  .friend {
    width: 55%;
    height: 55%;
    transform: translate(-70%, -70%);
  }

  @keyframes home-in {
    from {
      transform: rotate(var(--turn)) scale(4);
      opacity: 0;
    }
  }
</style>
