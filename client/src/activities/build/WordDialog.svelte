<script lang="ts">
  import type { SharedWord } from '@gridhall/shared/activities/build/types';
  import { withoutAnnotations } from '@gridhall/shared/letters/annotations';
  import { ownSpellingOf, type OwnSpelling } from '@gridhall/shared/wordsearch/draft';
  import { MAX_CLUE_LENGTH, MAX_LABEL_LENGTH } from '@gridhall/shared/wordsearch/limits';
  import { lettersFor } from '@gridhall/shared/wordsearch/word';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { buildText } from '../../i18n/generated/build';
  import { wordDialogText } from '../../i18n/generated/buildDialogs';
  import { spellingAsTyped } from '../../lists/typed-letters';
  import Avatar from '../../ui/Avatar.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { messages } from '../../ui/messages.svelte';
  import type { Editor } from './editor.svelte';

  type Changes = Partial<Pick<SharedWord, 'label' | 'clue' | 'bonus' | 'pinned' | 'gridText'>>;

  const { editor, id, onclose }: { editor: Editor; id: string; onclose: () => void } = $props();
  const t = $derived(buildText.word);
  const form = $props.id();
  /** Only what this member has touched, so that saving can't put back a field that a friend has just changed. */
  const changes = untrack(() => editor.unsent<Changes | null>(`changes:${id}`, null));
  const wasLeftUnsaved = changes.value !== null;
  const listed = $derived(editor.word(id));
  let lastSeen: SharedWord | null = null;
  /** It outlasts a friend's removal, so that what is being typed isn't lost. */
  const word = $derived.by(() => (lastSeen = listed ?? lastSeen));

  /** Letters that were typed stand as they are. A new label brings its own, without its annotations. */
  const spelling: OwnSpelling = $derived.by(() => {
    const { label, gridText } = changes.value ?? {};
    if (gridText) return spellingAsTyped(gridText, editor.draft);
    const text = label ?? (gridText === '' ? word?.label : undefined);
    return text === undefined
      ? {}
      : { gridText: withoutAnnotations(text) === text ? '' : withoutAnnotations(text) };
  });
  const letters = $derived(
    word &&
      ('gridText' in spelling
        ? lettersFor({ label: changes.value?.label ?? word.label, ...ownSpellingOf(spelling) }, editor.draft)
        : word.letters
      ).join(''),
  );

  $effect(() => {
    if (!word || (!listed && !changes.value)) onclose();
  });

  function change(more: Changes): void {
    changes.value = { ...changes.value, ...more };
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (!word) return;
    const { label, clue, bonus, placement } = { ...word, ...changes.value };
    if (label.trim() === '') return messages.warn(buildText.form.needsWord);
    const isSaved = listed
      ? editor.edit({ type: 'change', id, ...changes.value, ...spelling })
      : editor.edit({ type: 'add', id, label, placement, onMisfit: 'keep' }) &&
        editor.edit({ type: 'change', id, clue, bonus, ...spelling });
    if (!isSaved) return;
    changes.clear();
    onclose();
  }

  function takeOff(): void {
    if (editor.edit({ type: 'place', id, placement: null, onMisfit: 'refuse' })) onclose();
  }

  function remove(): void {
    if (listed) editor.remove(listed);
    changes.clear();
    onclose();
  }
</script>

{#if word}
  {const shown = $derived({ ...word, ...changes.value })}
  <Dialog title={t.editing({ label: word.label })} {onclose}>
    {#if !listed}<p class="note" role="alert">{wordDialogText.gone({ label: word.label })}</p>
    {:else if wasLeftUnsaved}<p class="note">{wordDialogText.unsaved}</p>{/if}
    <form id={form} class="stack" onsubmit={save}>
      <label class="labelled">
        {buildText.form.word}
        <input
          class="field"
          data-first
          dir="auto"
          autocapitalize="off"
          maxlength={MAX_LABEL_LENGTH}
          bind:value={() => shown.label, (label) => change({ label, gridText: '' })}
        />
      </label>
      <label class="labelled">
        {wordDialogText.letters}
        <input
          class="field"
          dir="auto"
          autocapitalize="characters"
          spellcheck="false"
          maxlength={MAX_LABEL_LENGTH}
          value={letters}
          onchange={({ currentTarget }) => change({ gridText: currentTarget.value })}
        />
      </label>
      <label class="labelled">
        {wordDialogText.clue}
        <input
          class="field"
          dir="auto"
          maxlength={MAX_CLUE_LENGTH}
          bind:value={() => shown.clue, (clue) => change({ clue })}
        />
      </label>
      {#if !editor.draft.isCrossword}
        <label class="check">
          <input type="checkbox" bind:checked={() => shown.bonus, (bonus) => change({ bonus })} />
          <span>{t.bonus}<br /><span class="hint">{wordDialogText.bonusHint}</span></span>
        </label>
      {/if}
      {#if word.placement}
        <label class="check">
          <input type="checkbox" bind:checked={() => shown.pinned, (pinned) => change({ pinned })} />
          <span>{t.pinned}<br /><span class="hint">{wordDialogText.pinnedHint}</span></span>
        </label>
      {/if}
      <p class="row hint">
        <Avatar of={editor.room.member(word.author)} size="1.4rem" />{t.by({
          name: editor.room.nameOf(word.author),
        })}
      </p>
    </form>
    {#snippet footer()}
      <button class="button danger" onclick={remove}><Trash size={16} />{t.remove}</button>
      {#if listed?.placement}<button class="button" onclick={takeOff}>{wordDialogText.takeOff}</button>{/if}
      <button class="button primary" {form}>{wordDialogText.save}</button>
    {/snippet}
  </Dialog>
{/if}
