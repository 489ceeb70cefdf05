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

  /** A phone's keyboard inserts what it has copied with no paste, and the box would run the lines together. */
  function onbeforeinput(event: InputEvent): void {
    const text = event.data ?? '';
    if (!(event.target as Element).matches('[data-takes-lists]') || !/\S\s*[\n\r\t]\s*\S/.test(text)) return;
    event.preventDefault();
    editor.importing = { text };
  }

  function onpick({ revision, title, language }: PickedList): boolean {
    const wasEmpty = isFirstList;
    const isNewTitle = title !== draft.title;
    if (
      !editor.edit({
        type: 'revise-list',
        id: newWordId(),
        ...revision,
        language,
        ...(isNewTitle && { title }),
      })
    )
      return false;
    const changed = revision.entries.filter(({ id }) => id).length;
    messages.say(
      t.words.listRevised({
        added: revision.entries.length - changed,
        changed,
        removed: revision.removed.length,
      }),
    );
    editor.importing = null;
    editor.panel = null;
    // With nothing on the grid to disturb, there is no reason to make anyone ask.
    if (wasEmpty) editor.room.session.play({ type: 'arrange' });
    return true;
  }
</script>

<svelte:window {onpaste} {onbeforeinput} {@attach fileDrop((file) => (editor.importing = { file }))} />

{#if importing}
  {#key importing}
    <LazyDialog
      load={() => import('../../lists/ListPicker.svelte')}
      props={{
        ...importing,
        title: isFirstList ? t.words.addList : t.words.editList,
        confirm: isFirstList ? t.words.makePuzzle : t.words.saveList,
        current: { ...draft, entries: draft.words },
        isPuzzle: true,
        onpick,
        onclose: () => (editor.importing = null),
      }}
    />
  {/key}
{/if}
