<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { preferences } from './device/preferences.svelte';
  import { common, language } from './i18n/generated/frame';
  import RoomPage from './pages/RoomPage.svelte';
  import { router } from './router.svelte';
  import DeadEnd from './ui/DeadEnd.svelte';
  import { lazy, prefetch } from './ui/lazy';
  import LazyPage from './ui/LazyPage.svelte';
  import { guardAgainstSecondTaps } from './ui/second-taps';
  import Toasts from './ui/Toasts.svelte';

  const loadHome = lazy(() => import('./pages/Home.svelte'));
  const prefersDark = new MediaQuery('prefers-color-scheme: dark');
  const [page, id, part] = $derived(router.path.split('/'));

  onMount(guardAgainstSecondTaps);
  onMount(() => prefetch(loadHome));
  $effect.pre(() => {
    const { theme } = preferences;
    document.documentElement.lang = preferences.language;
    document.documentElement.dir = language.direction;
    document.documentElement.dataset.theme =
      theme === 'auto' ? (prefersDark.current ? 'dark' : 'light') : theme;
  });
</script>

{#key router.visit}
  {#if page === ''}
    <LazyPage load={loadHome} props={{}} />
  {:else if page === 'r' && id}
    <RoomPage typedCode={id} isProjector={part === 'projector'} />
  {:else if page === 'class'}
    <LazyPage load={() => import('./pages/NewClass.svelte')} props={{}} />
  {:else if page === 'desk'}
    <LazyPage load={() => import('./pages/DeskPage.svelte')} props={{ place: id }} />
  {:else if page === 'c'}
    <LazyPage load={() => import('./pages/ClassDoor.svelte')} props={{ classCode: id }} />
  {:else if page === 'code'}
    <LazyPage load={() => import('./pages/LearnPage.svelte')} props={{}} />
  {:else if page === 'today' || page === 'trail' || page === 'x'}
    <LazyPage load={() => import('./pages/SoloPage.svelte')} props={{ page, id, part }} />
  {:else if page === 'solve'}
    <LazyPage load={() => import('./pages/Solver.svelte')} props={{}} />
  {:else if page === 'p' && id}
    <LazyPage load={() => import('./pages/PlayLinkPage.svelte')} props={{ id }} />
  {:else}
    <DeadEnd {...common.noPage} />
  {/if}
{/key}
<Toasts />
