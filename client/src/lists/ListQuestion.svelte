<script lang="ts">
  import { accentedWords } from '@gridhall/shared/formats/file';
  import { listed } from '../i18n/formats';
  import { listText } from '../i18n/generated/lists';
  import type { ListEditor } from './list-editor.svelte';
  import type { Question } from './typed-list.svelte';

  /** Asks about a guess that the evidence hardly favours. */
  const { editor, question }: { editor: ListEditor; question: Question } = $props();
  const t = $derived(listText.questions);
  const SAMPLES = 4;
  const roles = $derived(editor.table?.roles ?? []);
  const header = $derived(editor.table?.rows.find(({ role }) => role === 'header')?.cells ?? []);
  const accented = $derived(accentedWords(editor.typed.value.text));
</script>

{#snippet choice(text: string, onclick: () => void)}<button class="button small" {onclick}>
    {text}
  </button>{/snippet}

<div class="note stack" role="alert">
  {#if question === 'encoding'}
    <p>{t.encoding({ words: listed(accented.slice(0, SAMPLES)) })}</p>
  {:else if question === 'header'}
    <p>{t.header({ names: header.join(', ') })}</p>
  {:else}
    <p>{t[question]}</p>
  {/if}
  <div class="row wrap">
    {#if question === 'word-bank'}
      {@render choice(t.allWords, () => editor.setRoles(roles.map(() => 'word')))}
      {@render choice(t.wordsAndClues, () =>
        editor.setRoles(roles.map((_, column) => (['word', 'clue'] as const)[column] ?? 'ignored')),
      )}
    {:else if question === 'header'}
      {@render choice(t.isHeader, () => editor.answer(question))}
      {@render choice(t.isWord, () => editor.typed.change({ header: false }))}
    {:else}
      {@render choice(t.right, () => editor.answer(question))}
    {/if}
  </div>
</div>
