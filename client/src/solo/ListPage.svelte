<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { progressText as t } from '../i18n/generated/progress';
  import { loadMessages } from '../i18n/sections.svelte';
  import { router } from '../router.svelte';
  import Logo from '../ui/Logo.svelte';
  import { messages } from '../ui/messages.svelte';
  import { progress } from './progress.svelte';

  /** What the page of days and the trail's page sit in. */
  const { title, tally, children }: { title: string; tally: Snippet; children: Snippet } = $props();

  async function keepOnDesk(): Promise<void> {
    const { askOwnDesk, orWarn } = await import('../desk/requests');
    await loadMessages();
    if (!(await orWarn(askOwnDesk('sync-progress', { progress: progress.value })))) return;
    router.go('desk');
    messages.say(t.kept);
  }

  onMount(() => void progress.sync());
</script>

<svelte:head><title>{title} · Gridhall</title></svelte:head>

<div class="page stack">
  <header><Logo /></header>
  <main class="stack">
    <div class="row spread">
      <h1>{title}</h1>
      {@render tally()}
    </div>
    {@render children()}
    <p class="hint">{t.keep}</p>
    <button class="button" onclick={keepOnDesk}>{t.keepOnDesk}</button>
  </main>
</div>

<style>
  .page {
    max-width: 36rem;
    margin: 0 auto;
    padding: 0.5rem 1rem 2rem;
  }

  header {
    display: flex;
  }
</style>
