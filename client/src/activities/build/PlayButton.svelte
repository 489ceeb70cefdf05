<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Link from '@lucide/svelte/icons/link';
  import Play from '@lucide/svelte/icons/play';
  import Swords from '@lucide/svelte/icons/swords';
  import { listed } from '../../i18n/formats';
  import { playText as t } from '../../i18n/generated/build';
  import ChoiceCard from '../../ui/ChoiceCard.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import type { Editor } from './editor.svelte';

  type Wish = 'play' | 'set-up' | 'link';

  /** From a draft to a hunt: here at once, here by way of the lobby, or anywhere by a link. */
  const { editor }: { editor: Editor } = $props();
  const { room, draft } = $derived(editor);
  const waiting = $derived(draft.words.filter((word) => !word.placement));
  const isPlayable = $derived(draft.words.some((word) => word.placement && !word.bonus));
  let shown = $state<'ways' | 'link' | null>(null);
  /** What was asked for, while the words that would be left out are on show. */
  let unconfirmed = $state<Wish | null>(null);

  function ask(wish: Wish): void {
    shown = null;
    if (waiting.length > 0 || editor.messageProblem) unconfirmed = wish;
    else grant(wish);
  }

  function grant(wish: Wish | null): void {
    unconfirmed = null;
    if (wish === 'link') shown = 'link';
    else room.session.start('hunt', { source: { kind: 'table' }, begin: wish === 'play' });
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

{#if unconfirmed}
  <Dialog
    title={waiting.length > 0 ? t.unplaced({ words: waiting.length }) : t.noMessage}
    onclose={() => (unconfirmed = null)}
  >
    {#if waiting.length > 0}<p>{t.leftOut({ labels: listed(waiting.map((word) => word.label)) })}</p>{/if}
    {#if editor.messageProblem}<p>{editor.messageProblem}</p>{/if}
    {#snippet footer()}
      <button class="button" onclick={() => (unconfirmed = null)}>{t.back}</button>
      <button class="button primary" onclick={() => grant(unconfirmed)}>{t.goOn}</button>
    {/snippet}
  </Dialog>
{:else if shown === 'ways'}
  <Dialog title={t.more} onclose={() => (shown = null)}>
    <ChoiceCard icon={Swords} colour="var(--green)" {...t.setUp} onclick={() => ask('set-up')} />
    <ChoiceCard icon={Link} colour="var(--blue)" {...t.link} onclick={() => ask('link')} />
  </Dialog>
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
