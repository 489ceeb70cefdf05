<script lang="ts">
  /** A crossword's numbers, for a grid's `under`. Where words read leftwards they take the other corner. */
  const {
    numbers,
    cols,
    isLeftwards,
  }: { numbers: ReadonlyMap<number, number>; cols: number; isLeftwards: boolean } = $props();
</script>

<g font-size="0.28" fill="var(--ink)" direction="ltr" text-anchor={isLeftwards ? 'end' : 'start'}>
  {#each numbers as [index, number] (index)}
    <text x={(index % cols) + (isLeftwards ? 0.9 : 0.1)} y={Math.floor(index / cols) + 0.32} data-number>
      {number}
    </text>
  {/each}
</g>
