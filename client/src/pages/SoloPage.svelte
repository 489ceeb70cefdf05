<script lang="ts">
  import { DAILY_GAMES, LEVEL_COUNT, type SoloPuzzle } from '@gridhall/shared/solo/puzzles';
  import { untrack } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import { router } from '../router.svelte';
  import { dailyOf, dateOf, dayOfDate, today } from '../solo/calendar';
  import SoloRoom from '../solo/SoloRoom.svelte';
  import DeadEnd from '../ui/DeadEnd.svelte';
  import LazyPage from '../ui/LazyPage.svelte';

  /** `today[/GAME[/DATE]]`, `trail[/LEVEL]` and `x/CHALLENGE`. */
  const props: { page: string; id: string | undefined; part: string | undefined } = $props();
  const { page, id, part } = untrack(() => ({ ...props }));
  const puzzle = page === 'trail' ? levelNamed() : page === 'today' ? dailyNamed() : null;

  // So that a reload after midnight carries on with the same puzzle.
  if (puzzle?.kind === 'daily') router.readdress(`today/${puzzle.game}/${dateOf(puzzle.day)}`);

  function levelNamed(): SoloPuzzle | null {
    const level = Number(id);
    return Number.isInteger(level) && level >= 1 && level <= LEVEL_COUNT ? { kind: 'level', level } : null;
  }

  function dailyNamed(): SoloPuzzle | null {
    const [game, day] = [DAILY_GAMES.find((one) => one === id), part ? dayOfDate(part) : today()];
    return game && day !== null ? dailyOf(game, day) : null;
  }
</script>

{#if puzzle?.kind === 'level'}
  <LazyPage load={() => import('../solo/LevelRoom.svelte')} props={{ puzzle }} />
{:else if puzzle}
  <SoloRoom {puzzle} />
{:else if page === 'x' && id}
  <LazyPage load={() => import('../solo/Challenge.svelte')} props={{ id }} />
{:else if page === 'today' && !id}
  <LazyPage load={() => import('../solo/Days.svelte')} props={{}} />
{:else if page === 'trail' && !id}
  <LazyPage load={() => import('../solo/Trail.svelte')} props={{}} />
{:else}
  <DeadEnd {...common.noPage} />
{/if}
