<script lang="ts">
  import { findMisspelt } from '@gridhall/shared/letters/joining';
  import { toLetters } from '@gridhall/shared/letters/letters';
  import { nameOfLanguage } from '../../i18n/formats';
  import { misspeltText } from '../../i18n/generated/buildDialogs';
  import type { Editor } from './editor.svelte';

  /** A new puzzle has the interface's language, which may not be that of the words typed into it. */
  const { editor }: { editor: Editor } = $props();
  const t = $derived(misspeltText);
  const { draft } = $derived(editor);
  let isDismissed = $state(false);
  const labels = $derived([...draft.words.map(({ label }) => label), ...draft.message.split(' ')]);
  const found = $derived(draft.keepAccents ? null : findMisspelt(labels, draft.language));
</script>

{#if found && !isDismissed}
  {const { label, language } = $derived(found)}
  <div class="note stack" role="status">
    <p>
      {t.why({ language: nameOfLanguage(draft.language), label, letters: toLetters(label, draft).join('') })}
    </p>
    <div class="row wrap">
      <button class="button small" onclick={() => editor.edit({ type: 'configure', settings: { language } })}>
        <span class="clip">
          {t.mend({ letters: toLetters(label, { language, keepAccents: false }).join('') })}
        </span>
      </button><button class="button small quiet" onclick={() => (isDismissed = true)}>{t.leave}</button>
    </div>
  </div>
{/if}

<style>
  .note {
    gap: 0.4rem;
  }

  button {
    max-width: 100%;
  }
</style>
