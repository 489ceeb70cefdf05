<script lang="ts">
  import { common } from '../i18n/generated/frame';
  import { BASE, router } from '../router.svelte';

  /** Drops the name on a narrow screen. */
  const { compact = false }: { compact?: boolean } = $props();
</script>

<a class={['row', { compact }]} href={BASE} aria-label={common.home} onclick={router.follow}>
  <img src="{BASE}logo.svg" alt="" width="26" height="26" />
  <span>Gridhall</span>
</a>

<style>
  a {
    flex: none;
    min-height: 2.5rem;
    border-radius: 0.5rem;
    color: inherit;
    font-size: 1.2rem;
    font-weight: 700;
    text-decoration: none;
  }

  @media (max-width: 44rem) {
    .compact span {
      display: none;
    }
  }
</style>
