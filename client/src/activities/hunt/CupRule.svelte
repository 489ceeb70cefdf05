<script lang="ts">
  import { huntCup as t } from '../../i18n/generated/cup';
  import Avatar from '../../ui/Avatar.svelte';

  /** A finger's stroke finding one word. */
  const { form }: { form: string } = $props();
  const rows = $derived(t.example.rows.split('\n'));
</script>

<div class="card paper stack" aria-hidden="true">
  <div class="letters">
    <i></i>
    {#each rows as letters, row (row)}
      {#each letters as letter, col (col)}<span style:grid-area="{row + 1} / {col + 1}">{letter}</span>{/each}
    {/each}
    <span class="finger"><Avatar of={{ animal: 'cat', colour: 'blue' }} /></span>
  </div>
  <b>{form === 'riddles' ? t.example.clue : rows[1]?.slice(0, 4)}</b>
</div>

<style>
  .card {
    align-items: center;
  }

  .letters {
    direction: ltr;
    display: grid;
    grid-template: repeat(3, 2.8rem) / repeat(5, 2.8rem);
    place-items: center;
    font-size: 1.4rem;
    font-weight: 600;
  }

  i {
    grid-area: 2 / 1 / 3 / 5;
    place-self: stretch;
    border-radius: 2rem;
    background: var(--blue);
    opacity: 0.3;
    transform-origin: 0 50%;
    animation: stroke 2.4s infinite;
  }

  .finger {
    grid-area: 2 / 4;
    transform: translate(0.7rem, 1.3rem);
    animation: follow 2.4s infinite;
  }

  @keyframes stroke {
    from {
      transform: scaleX(0.25);
    }
    50% {
      transform: none;
    }
  }

  @keyframes follow {
    from {
      transform: translate(-7.7rem, 1.3rem);
    }
    50% {
      transform: translate(0.7rem, 1.3rem);
    }
  }
</style>
