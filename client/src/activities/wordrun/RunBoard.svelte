<script lang="ts">
  import type { RunView } from '@gridhall/shared/activities/wordrun/view-types';
  import { cellAt, indexOf, type Cell } from '@gridhall/shared/grid/cell';
  import { destination, type Board, type Move } from '@gridhall/shared/traps/board';
  import AtCell from '../../grid/AtCell.svelte';
  import { runText as t } from '../../i18n/generated/wordrun';
  import { nearestGem, surroundingsOf } from '../../traps/bearings';
  import { placeOf } from '../../traps/places';
  import { swipe } from '../../traps/steering';
  import TrapBoard from '../../traps/TrapBoard.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { playSound } from '../../ui/sounds';
  import type { RunGame } from './game.svelte';

  interface Props {
    game: RunGame;
    board: Board;
    run: RunView;
    isRunning: boolean;
  }

  /** In cells. */
  const SWIPE = 0.7;

  const { game, board, run, isRunning }: Props = $props();
  const { room } = $derived(game);
  const help = $props.id();
  const at = $derived(cellAt(board.size, run.at));
  const canMove = $derived(isRunning && run.moves > 0);
  let burst = $state.raw<{ cell: Cell; gain: number } | null>(null);
  let hasSwiped = false;

  export function step(move: Move): boolean {
    const to = destination(board, run.at, move);
    if (isRunning && run.moves === 0) messages.say(t.noMoves);
    if (!canMove || to === null) return false;
    const [isGem, isTrap] = [run.items.includes(to), board.tiles[to] === 'trap'];
    if (isGem || isTrap) burst = { cell: cellAt(board.size, to), gain: isGem ? 1 : -1 };
    const news = isGem ? t.gotGem : isTrap ? t.hitTrap : '';
    messages.announce(`${news} ${surroundingsOf(board, to)} ${nearestGem(board, to, run.items)}`);
    playSound(isGem ? 'item' : isTrap ? 'trap' : 'step');
    room.session.play({ type: 'step', move });
    return true;
  }

  /** All the way along a row or a column, and otherwise one step nearer. */
  function ontap(cell: Cell): void {
    if (hasSwiped) return;
    const [down, across] = [cell.row - at.row, cell.col - at.col];
    const move = Math.abs(across) >= Math.abs(down) ? (across > 0 ? 'R' : 'L') : down > 0 ? 'D' : 'U';
    let steps = down === 0 || across === 0 ? Math.abs(down + across) : 1;
    while (steps-- > 0 && step(move) && run.moves > 0);
  }
</script>

<TrapBoard
  {board}
  {help}
  {ontap}
  items={run.items}
  label={t.board}
  place={placeOf(room.view.table.round)}
  marksStarts={false}
  legibleCell={0}
  captures
  cursor={at}
  namesAt={(index) => (index === run.at ? [game.cast(room.me.id).label] : [])}
  onpress={(point) => {
    hasSwiped = false;
    return swipe(point, SWIPE, (move) => {
      hasSwiped = true;
      step(move);
    });
  }}
>
  <AtCell cell={at} glides raised>
    <span class={['token', { ready: canMove }]} data-token="own" data-at={indexOf(board.size, at)}>
      <Avatar of={room.me} size="100%" />
    </span>
  </AtCell>
  {#key burst}
    {#if burst}<AtCell cell={burst.cell} raised>
        <b class={{ hurt: burst.gain < 0 }}>{burst.gain > 0 ? '+1' : '−1'}</b>
      </AtCell>{/if}
  {/key}
</TrapBoard>
<p id={help} hidden>{t.keys}</p>

<style>
  .token {
    display: grid;
    grid-template: 100% / 100%;
    width: 86%;
    height: 86%;
    border-radius: 50%;
  }

  .ready {
    box-shadow: 0 0 0 3px var(--action);
  }

  b {
    color: #fff;
    font-size: 1.2rem;
    opacity: 0;
    text-shadow: 0 0 4px #000;
    animation: rise 800ms;
  }

  .hurt {
    color: var(--danger);
  }

  @keyframes rise {
    from {
      opacity: 1;
    }
    to {
      transform: translateY(-120%);
    }
  }
</style>
