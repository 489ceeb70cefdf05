<script lang="ts">
  import { itemAt } from '@gridhall/shared/core/lists';
  import { NOTATIONS, type GridReading, type Notation } from '@gridhall/shared/formats/grid/reading';
  import type { Cell } from '@gridhall/shared/grid/cell';
  import { COLOURS } from '@gridhall/shared/room/profile';
  import { spanOf, type Match, type Solution } from '@gridhall/shared/wordsearch/solve';
  import type { Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import Capsule from '../grid/Capsule.svelte';
  import Cursor from '../grid/Cursor.svelte';
  import Grid from '../grid/Grid.svelte';
  import { buildText } from '../i18n/generated/build';
  import { solverText as t } from '../i18n/generated/solver';
  import { cssColour } from '../ui/colours';
  import Segmented from '../ui/Segmented.svelte';

  const FIRST_LISTED = 6;
  /** A grid of one letter has thousands of matches, which would bury it. */
  const MOST_DRAWN = 1500;

  const { grid, solution, actions }: { grid: GridReading; solution: Solution; actions: Snippet } = $props();
  let origin = $state(1);
  let notation = $state<Notation>('letters');
  let cursor = $state.raw<Cell | null>(null);
  let pointedAt = $state<string | null>(null);
  const unfolded = new SvelteSet<string>();

  const found = $derived(
    solution.words
      .filter(({ matches }) => matches.length > 0)
      .map((word, position) => ({ ...word, colour: cssColour(itemAt(COLOURS, position % COLOURS.length)) })),
  );
  const missing = $derived(solution.words.filter(({ matches }) => matches.length === 0));
  const drawn = $derived(
    found
      .flatMap(({ matches, ...word }) => matches.map((match) => ({ match, ...word })))
      .slice(0, MOST_DRAWN),
  );
  const leftover = $derived(new Set(solution.leftover));

  function text(index: number): string {
    const letter = grid.cells[index] ?? '';
    return notation === 'letters' ? letter : [...letter].map((point) => point.codePointAt(0)).join('+');
  }

  function describe(match: Match): string {
    const [from = '', to = ''] = spanOf(match).map(({ row, col }) => `(${row + origin},${col + origin})`);
    return t.span({ from, to, way: t.ways[match.direction] });
  }
</script>

<div class="row spread wrap">
  <Segmented
    label={t.show}
    bare
    options={NOTATIONS.map((one) => [one, t.shows[one]] as const)}
    value={notation}
    onchange={(one) => (notation = one)}
  />
  <Segmented
    label={t.origin}
    bare
    options={[1, 0].map((one) => [one, t.from({ origin: one })] as const)}
    value={origin}
    onchange={(one) => (origin = one)}
  />
</div>
<div class="stack picture" style:--letter-scale={notation === 'codes' ? 0.62 : 1}>
  <Grid
    size={grid.size}
    label={t.solved}
    largestCell={48}
    cursor={cursor ?? { row: 0, col: 0 }}
    {origin}
    {text}
    describe={(index) => (grid.cells[index] ? undefined : buildText.blankCell)}
    kind={(index) =>
      grid.holes.includes(index) ? 'hole' : leftover.has(index) && found.length > 0 ? 'faint' : undefined}
    oncursor={(cell) => (cursor = cell)}
  >
    {#snippet under()}
      {#each drawn as { match, colour, label }, position (position)}
        <Capsule
          placement={match}
          length={match.length}
          {colour}
          look={label === pointedAt ? 'chosen' : 'tint'}
        />
      {/each}
    {/snippet}
    {#snippet over()}{#if cursor}<Cursor cell={cursor} />{/if}{/snippet}
  </Grid>
</div>
{#if solution.words.length === 0}
  <p class="hint">{t.needsWords}</p>
{:else}
  <div class="row spread wrap">
    <h2 aria-live="polite">{t.tally({ found: found.length, all: solution.words.length })}</h2>
    <div class="row wrap">{@render actions()}</div>
  </div>
  {#if missing.length > 0}<p class="note problem">
      {t.notFound}
      {missing.map(({ label }) => label).join(', ')}
    </p>{/if}
  <ul class="finds">
    {#each found as { label, matches, colour, accentsIgnored } (label)}
      {const shown = $derived(unfolded.has(label) ? matches : matches.slice(0, FIRST_LISTED))}
      <li
        style:border-color={colour}
        onpointerenter={() => (pointedAt = label)}
        onpointerleave={() => (pointedAt = null)}
      >
        <bdi>{label}</bdi>
        {#if accentsIgnored}<span class="hint">{t.accentsIgnored}</span>{/if}
        {#each shown as match, position (position)}<p class="hint">{describe(match)}</p>{/each}
        {#if shown.length < matches.length}
          <button class="button small" onclick={() => unfolded.add(label)}>
            {t.showAll({ all: matches.length })}
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  <h3>{t.leftover}</h3>
  <p class="leftover">{solution.leftover.map((index) => grid.cells[index]).join('')}</p>
{/if}

<style>
  .picture {
    gap: 0;
    max-height: max(18rem, 100dvh - 20rem);
  }

  .finds {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0.6rem;
  }

  li {
    padding-inline-start: 0.6rem;
    border-inline-start: 4px solid;
    overflow-wrap: anywhere;
  }

  bdi {
    font-weight: 600;
  }

  .leftover {
    color: var(--muted);
    letter-spacing: 0.08em;
    overflow-wrap: anywhere;
  }
</style>
