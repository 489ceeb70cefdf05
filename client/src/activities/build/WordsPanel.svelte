<script lang="ts">
  import { bareDraft, isPlaced } from '@gridhall/shared/wordsearch/draft';
  import { MAX_LABEL_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack, type ComponentProps } from 'svelte';
  import { buildText } from '../../i18n/generated/build';
  import LazyPart from '../../ui/LazyPart.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { newWordId } from './editor.svelte';
  import { loadFlaws, loadSaveButton } from './lazy-parts';
  import WordList from './WordList.svelte';

  const { inDialog = false, ...list }: ComponentProps<typeof WordList> & { inDialog?: boolean } = $props();
  const { editor } = $derived(list);
  const { words } = $derived(editor.draft);
  const t = $derived(buildText.words);
  const typed = untrack(() => editor.unsent('listed-word', ''));
  const label = $derived(typed.value);
  let box: HTMLInputElement;

  function add(event: SubmitEvent): void {
    event.preventDefault();
    box.focus();
    if (label.trim() === '') return messages.warn(buildText.form.needsWord);
    if (editor.offersAsList(label)) return typed.clear();
    if (!editor.edit({ type: 'add', id: newWordId(), label, placement: null, onMisfit: 'refuse' })) return;
    messages.announce(buildText.added({ label }));
    typed.clear();
  }

  function clear(): void {
    const ids = words.map(({ id }) => id);
    if (editor.edit({ type: 'remove', ids })) messages.say(t.cleared({ all: ids.length }));
  }
</script>

<div class="row spread">
  {#if !inDialog}<h2>{t.title}</h2>{/if}
  <p class="tally">{t.tally({ placed: words.filter(isPlaced).length, all: words.length })}</p>
</div>
<form class="row" onsubmit={add}>
  <input
    class="field"
    bind:this={box}
    bind:value={typed.value}
    aria-label={t.box}
    placeholder={t.box}
    maxlength={MAX_LABEL_LENGTH}
    dir="auto"
    autocomplete="off"
    autocapitalize="off"
    enterkeyhint="enter"
    data-takes-lists
  />
  {#if label.trim()}<button class="button icon" aria-label={t.add}><Plus size={18} /></button>{/if}
</form>
<div class="row">
  <button class="button grow" onclick={() => (editor.importing = {})}>
    {#if words.length > 0}<Pencil size={18} />{t.editList}{:else}<ListPlus size={18} />{t.fromList}{/if}
  </button>
  {#if words.length > 0 && !editor.room.isPupil}<LazyPart
      load={loadSaveButton}
      props={{
        bare: true,
        item: () => ({ kind: 'draft' as const, title: editor.draft.title, draft: bareDraft(editor.draft) }),
      }}
    />{/if}
</div>
<div class="list stack">
  {#if editor.table.flaws.length + editor.clueless.length > 0 || editor.messageProblem}<LazyPart
      load={loadFlaws}
      props={{ editor }}
    />{/if}
  <WordList {...list} />
  {#if words.length === 0}
    <p class="hint empty">{t.empty}</p>
  {:else if words.length > 1}
    <button class="button small quiet hint" onclick={clear}>{t.clear}</button>
  {/if}
</div>

<style>
  .tally {
    color: var(--muted);
  }

  .list {
    position: relative;
    flex: 1 1 auto;
    gap: 0.5rem;
    min-height: 0;
    margin-inline: -0.4rem;
    padding-inline: 0.2rem;
    overflow-y: auto;
    will-change: scroll-position;
  }

  .list > :global(*) {
    flex: none;
  }

  .empty {
    padding: 0.2rem;
  }
</style>
