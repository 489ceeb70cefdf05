<script lang="ts">
  import type { ContestScene, Entry } from '@gridhall/shared/activities/code/types';
  import { itemAt } from '@gridhall/shared/core/lists';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { boardOf, startOf } from '@gridhall/shared/tasks/board/boards';
  import { route } from '@gridhall/shared/tasks/board/route';
  import { readCases } from '@gridhall/shared/tasks/cases';
  import { cellsWith } from '@gridhall/shared/traps/board';
  import { positionAfter } from '@gridhall/shared/traps/walk';
  import { seatOf } from '../../../classroom/class-state';
  import AtCell from '../../../grid/AtCell.svelte';
  import { listed } from '../../../i18n/formats';
  import { contestText as t } from '../../../i18n/generated/taskNames';
  import type { RoomState } from '../../../room/room-state.svelte';
  import Routes from '../../../traps/Routes.svelte';
  import TrapBoard from '../../../traps/TrapBoard.svelte';
  import Avatar, { type Look } from '../../../ui/Avatar.svelte';

  const STEP_MS = 600;
  const REST_STEPS = 4;
  const PAR_LOOK: Look = { animal: 'robot', colour: 'slate' };

  /** The best program's routes beside par's, a board at a time, over and over. */
  const { room }: { room: RoomState } = $props();
  // It is still read while it is being taken down.
  const kept: { scene?: ContestScene | undefined } = {};
  const { input, par, best, named, winners, entries } = $derived(
    (kept.scene =
      (seatOf(room, 'projector') as { contest?: ContestScene }).contest ?? kept.scene) as ContestScene,
  );
  const boards = $derived(readCases(input, route.args.length));
  let turn = $state(0);
  let steps = $state(0);
  /** The largest come first. */
  const index = $derived(boards.length - 1 - (turn % boards.length));
  const one = $derived(itemAt(boards, index));
  const names = $derived(listed(named.map((member) => room.nameOf(member))));

  $effect(() => {
    const ticking = setInterval(() => {
      const longest = Math.max(...[best, par].map(({ routes }) => itemAt(routes, index).length));
      if (++steps < longest + REST_STEPS) return;
      steps = 0;
      turn++;
    }, STEP_MS);
    return () => clearInterval(ticking);
  });
</script>

{#snippet walked(name: string, look: Look, entry: Entry)}
  {const moves = $derived(itemAt(entry.routes, index).slice(0, steps))}
  {const { board, at, score } = $derived(positionAfter(boardOf(one), startOf(one), moves))}
  <figure class="stack" data-contest={entry.score}>
    <figcaption class="row spread"><bdi class="clip">{name}</bdi><b>{score}</b></figcaption>
    <div class="stack" inert>
      {#key index}
        <TrapBoard {board} items={cellsWith(board, 'item')} place="meadow" label={name}>
          {#snippet under()}<Routes
              {board}
              routes={[{ start: startOf(one), route: moves, colour: '#1f2433' }]}
            />{/snippet}
          <AtCell cell={cellAt(board.size, at)} glides>
            <Avatar of={look} size="calc(0.76 * var(--cell))" />
          </AtCell>
        </TrapBoard>
      {/key}
    </div>
    <p class="total">{t.total({ score: entry.score, moves: entry.moves })}</p>
  </figure>
{/snippet}

<p>{t.winners({ names, more: winners - named.length, entries })}</p>
<div class="pair">
  {@render walked(room.nameOf(itemAt(named, 0)), room.member(itemAt(named, 0)), best)}
  {@render walked(t.par, PAR_LOOK, par)}
</div>
<p class="total">{t.board({ number: boards.length - index, boards: boards.length })}</p>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 1.5rem;
    width: 100%;
  }

  figure {
    --gap: 0.5rem;
  }

  figure > div {
    justify-content: center;
    height: 42vh;
  }

  .total {
    color: var(--muted);
    font-size: 0.7em;
  }
</style>
