<script lang="ts">
  import type { EditorView } from '@codemirror/view';
  import { MAX_TEXT_LENGTH } from '@gridhall/shared/room/texts';
  import { onMount } from 'svelte';
  import { codeText as t } from '../../../i18n/generated/code';
  import { messages } from '../../../ui/messages.svelte';
  import { lightLine, openEditor, replaceText } from './editor';

  interface Props {
    text: string;
    lit: { readonly line: number; readonly isFault: boolean } | null;
    onchange: (text: string) => void;
    onrun: () => void;
  }

  const { text, lit, onchange, onrun }: Props = $props();
  let host: HTMLElement;
  let editor = $state.raw<EditorView>();

  onMount(() => {
    const ontoolong = (): void => messages.warn(t.tooLong({ max: MAX_TEXT_LENGTH }));
    editor = openEditor(host, text, { label: t.python.editor, onchange, onrun, ontoolong });
    return () => editor?.destroy();
  });
  $effect(() => {
    if (editor && editor.state.doc.toString() !== text) replaceText(editor, text);
  });
  $effect(() => editor && lightLine(editor, lit?.line ?? null, lit?.isFault ?? false));
</script>

<div class="editor"><div bind:this={host} dir="ltr"></div></div>

<style>
  .editor {
    position: relative;
    flex: 1;
    min-height: 17rem;
    border-radius: 1rem;
    overflow: hidden;
    isolation: isolate;
  }

  .editor:focus-within {
    box-shadow: 0 0 0 3px var(--action);
  }

  .editor > div {
    position: absolute;
    inset: 0;
  }

  @media (min-width: 56rem) {
    .editor {
      min-height: 11rem;
    }
  }
</style>
