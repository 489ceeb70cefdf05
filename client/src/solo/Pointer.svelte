<script lang="ts">
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { destination } from '@gridhall/shared/traps/board';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import type { Play } from '../activities/race/modes/play';
  import AtCell from '../grid/AtCell.svelte';
  import { helpText } from '../i18n/generated/help';
  import { messages } from '../ui/messages.svelte';
  import type { Help } from './help';

  const TURNS = { U: 0, R: 90, D: 180, L: 270 };

  const { help, play }: { help: Help; play: Play } = $props();
  const { board } = $derived(play.course);
  const move = $derived(help.pointedMove(play));
  const to = $derived(move && destination(board, play.at() ?? 0, move));

  $effect(() => {
    if (move) messages.announce(helpText.hints[move]);
  });
</script>

{#if move && to !== null}
  <AtCell cell={cellAt(board.size, to)}>
    <span data-pointer={move} style:transform="rotate({TURNS[move]}deg)">
      <ArrowUp size="70%" strokeWidth={3} />
    </span>
  </AtCell>
{/if}

<style>
  span {
    display: grid;
    place-items: center;
    width: calc(0.46 * var(--cell));
    height: calc(0.46 * var(--cell));
    border-radius: 50%;
    background: var(--gold);
    color: #1f2433;
    animation: beckon 800ms ease-in-out 12 alternate;
  }

  @keyframes beckon {
    to {
      opacity: 0.55;
    }
  }
</style>
