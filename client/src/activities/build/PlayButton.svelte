<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import { onMount } from 'svelte';
  import { buildText } from '../../i18n/generated/build';
  import { lazy, prefetch } from '../../ui/lazy';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import type { Editor } from './editor.svelte';
  import type { Wish } from './PlayDialog.svelte';

  /** From a draft to a game: here at once, here by way of the lobby, or anywhere by a link. */
  const { editor }: { editor: Editor } = $props();
  const t = $derived(buildText.play);
  const { room, draft } = $derived(editor);
  const waiting = $derived(draft.words.filter((word) => !word.placement));
  const isPlayable = $derived(draft.words.some((word) => word.placement && !word.bonus));
  let shown = $state<'ways' | 'link' | null>(null);
  /** What was asked for, while the words that would be left out are on show. */
  let unconfirmed = $state<Wish | null>(null);

  const loadPlayDialog = lazy(() => import('./PlayDialog.svelte'));

  // So that it opens offline too.
  onMount(() => prefetch(loadPlayDialog));

  function ask(wish: Wish): void {
    shown = null;
    const isFlawed = draft.isCrossword && editor.table.flaws.length + editor.clueless.length > 0;
    if (waiting.length > 0 || editor.messageProblem || isFlawed) unconfirmed = wish;
    else grant(wish);
  }

  function grant(wish: Wish): void {
    unconfirmed = null;
    if (wish === 'link') shown = 'link';
    else
      room.session.start(draft.isCrossword ? 'crossword' : 'hunt', {
        source: { kind: 'table' },
        begin: wish === 'play',
      });
  }
</script>

{#if isPlayable && room.directs}
  {const look = $derived(['button', { primary: waiting.length === 0 }])}
  <div class="row split">
    <button class={look} onclick={() => ask('play')}><Play size={18} />{t.play}</button>
    <button class={[look, 'icon']} aria-label={t.more} title={t.more} onclick={() => (shown = 'ways')}>
      <ChevronDown size={18} />
    </button>
  </div>
{:else if isPlayable && !room.isPupil}
  <button class="button" onclick={() => ask('link')}><Link size={18} />{t.linkTitle}</button>
{/if}

{#if unconfirmed || shown === 'ways'}
  <LazyDialog
    load={loadPlayDialog}
    props={{
      editor,
      wish: unconfirmed,
      onwish: ask,
      onconfirm: grant,
      onclose: () => (shown = unconfirmed = null),
    }}
  />
{:else if shown === 'link'}
  <LazyDialog
    load={() => import('./PlayLinkDialog.svelte')}
    props={{ room, draft, onclose: () => (shown = null) }}
  />
{/if}

<style>
  .split {
    flex-shrink: 0;
    gap: 1px;
  }

  .split > :first-child {
    flex: 1;
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }

  .split > :last-child {
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
</style>
