<script lang="ts">
  /** A labelled bar for each of some shares, from 0 to 1. */
  const { bars }: { bars: readonly { label: string; share: number; amount: string }[] } = $props();
</script>

<ul>
  {#each bars as { label, share, amount } (label)}
    <li>
      <bdi class="clip">{label}</bdi>
      <span class="meter"><span style:width="{share * 100}%"></span></span>
      <span class="hint">{amount}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(2rem, 1fr) auto;
    gap: 0.45rem 0.6rem;
    align-items: center;
    font-size: 0.9375rem;
  }

  li {
    display: contents;
  }

  .hint {
    text-align: end;
  }
</style>
