<script lang="ts">
  import type { Snippet } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import { BASE, router } from '../router.svelte';
  import Logo from './Logo.svelte';

  /** A page that says what happened, and what to do next. */
  const { title, advice, children }: { title: string; advice: string; children?: Snippet } = $props();
</script>

<svelte:head><title>{title} · Gridhall</title></svelte:head>

<main class="stack">
  <Logo />
  <div class="card stack">
    <h1>{title}</h1>
    <p>{advice}</p>
    {@render children?.()}
    <a class="button" href={BASE} onclick={router.follow}>{common.toHome}</a>
  </div>
</main>

<style>
  main {
    max-width: 28rem;
    margin: 0 auto;
    padding: 12vh 1rem 1rem;
  }

  .card {
    gap: 1rem;
    padding: 1.5rem;
  }

  h1 {
    font-size: 1.5rem;
    line-height: 1.2;
  }

  p {
    color: var(--muted);
  }
</style>
