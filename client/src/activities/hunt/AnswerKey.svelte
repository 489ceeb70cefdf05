<script lang="ts">
  import type { CourseView } from '@gridhall/shared/activities/hunt/view-types';
  import type { KeyView } from '@gridhall/shared/activities/word-games/find-views';
  import { cellAt } from '@gridhall/shared/grid/cell';
  import { shownLetter } from '@gridhall/shared/letters/letters';
  import Grid from '../../grid/Grid.svelte';
  import { directionNames } from '../../i18n/generated/frame';
  import { listed, sayCell } from '../../i18n/formats';
  import { huntText } from '../../i18n/generated/hunt';
  import { findOf } from '../word-games/game.svelte';
  import Band from './Band.svelte';
  import Chip from './Chip.svelte';
  import './chips.css';
  import type { HuntGame } from './game.svelte';

  const { game, course, key }: { game: HuntGame; course: CourseView; key: KeyView } = $props();
  const t = $derived(huntText.results);
  const isWatching = $derived(game.seat.standing === null);
  // In Own copy a word is missed if this player missed it, whoever else found it.
  const words = $derived(
    key.words.map((word) => {
      const find = findOf(game.finds, word.word);
      const by = word.by.length > 0 ? word.by : (find?.by ?? []);
      return {
        find: { ...word, line: find?.line ?? word.line, by },
        isFound: Boolean(find) || (isWatching && by.length > 0),
      };
    }),
  );
</script>

<section class="stack" aria-label={t.key}>
  <div class="card stack">
    <Grid
      size={course.size}
      label={t.key}
      look="plain"
      text={(index) => shownLetter(course.cells[index] ?? '', course)}
    >
      {#snippet under()}
        {#each key.message?.indexes ?? [] as index, position (index)}
          {const { row, col } = $derived(cellAt(course.size, index))}
          <rect
            x={col + 0.1}
            y={row + 0.1}
            width="0.8"
            height="0.8"
            rx="0.15"
            style:animation-delay="{400 + position * 50}ms"
          />
        {/each}
        {#each words as { find, isFound } (find.word)}
          <Band
            line={find.line}
            state={isFound ? 'found' : 'missed'}
            colour={isFound ? game.colourOf(find) : 'var(--danger)'}
          />
        {/each}
      {/snippet}
    </Grid>
  </div>
  <ul class="chips" style:--word-case={course.lowerCase ? 'lowercase' : 'uppercase'}>
    {#each words as { find, isFound } (find.word)}
      {const { row, col, direction } = $derived(find.line)}
      <li>
        <Chip {game} {find} {isFound} clue={key.clues[find.word]} showsFinders={game.hasCompany} />
        {#if !isFound}<span class="for-readers">
            : {sayCell({ row, col })}, {directionNames[direction]}
          </span>{/if}
      </li>
    {/each}
  </ul>
  {#if key.leftOut.length > 0}<p class="hint">{t.leftOut({ labels: listed(key.leftOut) })}</p>{/if}
</section>

<style>
  section {
    position: relative;
  }

  .card {
    gap: 0;
    padding: 0.4rem;
  }

  rect {
    fill: var(--gold);
    fill-opacity: 0.45;
    animation: light 300ms backwards;
  }

  @keyframes light {
    from {
      fill-opacity: 0;
    }
  }
</style>
