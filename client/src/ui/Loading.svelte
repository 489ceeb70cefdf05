<script lang="ts">
  import { common } from '../i18n/generated/frame';
  import { BASE, router } from '../router.svelte';

  const { text, isStuck = false }: { text?: string | undefined; isStuck?: boolean } = $props();
</script>

<main>
  <img src="{BASE}logo.svg" alt="" width="48" height="48" />
  <h1 class="hint" aria-live="polite">{text ?? common.loading}</h1>
  {#if isStuck}<a class="button" href={BASE} onclick={router.follow}>{common.toHome}</a>{/if}
</main>

<style>
  /* Held back a moment, so that a quick load shows no flash. */
  main {
    display: grid;
    gap: 1rem;
    place-content: center;
    justify-items: center;
    min-height: 80dvh;
    padding: 1rem;
    text-align: center;
    animation: appear 200ms 250ms backwards;
  }

  img {
    animation: turn 1.2s ease-in-out infinite;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes turn {
    to {
      transform: rotate(360deg);
    }
  }
</style>
