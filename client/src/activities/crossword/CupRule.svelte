<script lang="ts">
  import { huntCup } from '../../i18n/generated/cup';

  /** A clue, and its word being typed. */
  const { form }: { form: string } = $props();
  const word = $derived(huntCup.example.rows.split('\n')[1]?.slice(0, 4) ?? '');
</script>

<div class="card paper stack" aria-hidden="true" data-rule={form}>
  <div class="cells">
    {#each word as letter, col (col)}
      <span class="typed" style:grid-area="2 / {col + 1}">
        <b style:animation-delay="{col * 300}ms">{letter}</b>
      </span>
    {/each}
    <span style:grid-area="1 / 2"></span><span style:grid-area="3 / 2"></span>
  </div>
  <b>{huntCup.example.clue}</b>
</div>

<style>
  .card {
    align-items: center;
  }

  .cells {
    direction: ltr;
    display: grid;
    grid-template: repeat(3, 2.6rem) / repeat(4, 2.6rem);
    gap: 2px;
    font-size: 1.4rem;
  }

  span {
    display: grid;
    place-items: center;
    border: 1px solid var(--muted);
    border-radius: 0.25rem;
  }

  .typed {
    background: var(--gold-soft);
  }

  .typed b {
    animation: type 2.8s infinite backwards;
  }

  @keyframes type {
    0%,
    15% {
      opacity: 0;
    }
    16% {
      opacity: 1;
    }
  }
</style>
