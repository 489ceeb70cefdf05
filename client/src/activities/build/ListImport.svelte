<script lang="ts">
  import { buildText as t } from '../../i18n/generated/build';
  import type { PickedList } from '../../lists/ListPicker.svelte';
  import { fileDrop } from '../../ui/file-drop';
  import LazyDialog from '../../ui/LazyDialog.svelte';
  import { messages } from '../../ui/messages.svelte';
  import { newWordId, type Editor } from './editor.svelte';

  /** Takes a list that is pasted or dropped anywhere on the builder, and shows it for checking first. */
  const { editor }: { editor: Editor } = $props();
  const { draft, importing } = $derived(editor);
  const isFirstList = $derived(draft.words.length === 0);

  /** What is typed is one word, spaces and all; so is a short paste with nothing to split at. */
  function looksLikeList(text: string): boolean {
    return /[\n\r\t,;]/.test(text.trim()) || text.trim().split(/\s+/).length >= 4;
  }

  function onpaste(event: ClipboardEvent): void {
    const target = event.target as Element;
    const isOtherField = target.matches('input, textarea') && !target.matches('[data-takes-lists]');
    const text = event.clipboardData?.getData('text') ?? '';
    const [file] = event.clipboardData?.files ?? [];
    if (isOtherField || !(text ? looksLikeList(text) : file)) return;
    event.preventDefault();
    // A spreadsheet puts a picture of the cells beside their text.
    editor.importing = text ? { text } : { file };
  }

  function onpick({ entries, title, language }: PickedList): void {
    const before = draft.words.length;
    if (
      !editor.edit({
        type: 'add-list',
        id: newWordId(),
        entries,
        language,
        ...(draft.title === '' && { title }),
      })
    )
      return;
    const added = draft.words.length - before;
    messages.say(t.words.listAdded({ added, known: entries.length - added }));
    editor.importing = null;
    editor.panel = null;
    // With nothing on the grid to disturb, there is no reason to make anyone ask.
    if (before === 0) editor.room.session.play({ type: 'arrange' });
  }
</script>

<svelte:window {onpaste} {@attach fileDrop((file) => (editor.importing = { file }))} />

{#if importing}
  {#key importing}
    <LazyDialog
      load={() => import('../../lists/ListPicker.svelte')}
      props={{
        ...importing,
        title: t.words.addList,
        confirm: isFirstList ? t.words.makePuzzle : t.words.addThese,
        language: isFirstList ? undefined : draft.language,
        keepAccents: draft.keepAccents,
        onpick,
        onclose: () => (editor.importing = null),
      }}
    />
  {/key}
{/if}
