<script lang="ts">
  import LazyPart from '../../ui/LazyPart.svelte';
  import type { Editor } from './editor.svelte';
  import { loadMisspeltNote } from './lazy-parts';

  /** Only a word with an accent can be misspelt, so most puzzles never wait for the code that tells. */
  const { editor }: { editor: Editor } = $props();
  const { words, message } = $derived(editor.draft);
  const hasAccents = $derived(
    [message, ...words.map(({ label }) => label)].some((text) => /\P{ASCII}/u.test(text)),
  );
</script>

{#if hasAccents}<LazyPart load={loadMisspeltNote} props={{ editor }} />{/if}
