<script lang="ts" module>
  import type { Language } from '@gridhall/shared/letters/language';
  import { entryOf, type Entry } from '@gridhall/shared/wordsearch/word';
  import { messages } from '../ui/messages.svelte';
  import { revisionOf, type Revision } from './revision';

  export interface PickedList {
    entries: Entry[];
    title: string;
    language: Language;
    revision: Revision;
  }
</script>

<script lang="ts">
  import { isIpuz } from '@gridhall/shared/formats/ipuz/detect';
  import { joinedLanguage } from '@gridhall/shared/letters/joining';
  import { tidyText } from '@gridhall/shared/letters/text';
  import type { Theme } from '@gridhall/shared/themes/theme';
  import { MAX_TITLE_LENGTH, MAX_WORDS } from '@gridhall/shared/wordsearch/limits';
  import Swap from '@lucide/svelte/icons/arrow-left-right';
  import Dices from '@lucide/svelte/icons/dices';
  import { onMount, untrack } from 'svelte';
  import { listText as t } from '../i18n/generated/lists';
  import Dialog from '../ui/Dialog.svelte';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { ListEditor, type ListInUse } from './list-editor.svelte';
  import ListQuestion from './ListQuestion.svelte';
  import PuzzleFile from './PuzzleFile.svelte';
  import SeparatorSelect from './SeparatorSelect.svelte';
  import { NO_EDITS } from './table-edits';
  import TextSource from './TextSource.svelte';
  import ThemeButtons from './ThemeButtons.svelte';
  import { sayReadingRefusal } from './wording';
  import WordTable from './WordTable.svelte';

  /** The one way that a list is seen, changed and brought in. */
  interface Props {
    title: string;
    confirm: string;
    /** What was pasted or dropped before the dialog opened. */
    text?: string | undefined;
    file?: File | undefined;
    current?: ListInUse | undefined;
    /** The list is a puzzle's. More words join it, and don't replace it. */
    isPuzzle?: boolean;
    /** Tells apart the unsaved edits of several lists on one page. */
    place?: string | undefined;
    /** Returns false if the list could not be used, so that the edits are kept. */
    onpick: (list: PickedList) => unknown;
    onclose: () => void;
  }

  const {
    title,
    confirm,
    text: given = '',
    file,
    current,
    isPuzzle = false,
    place,
    onpick,
    onclose,
  }: Props = $props();
  const PICKED = 20;
  const NAMED = 3;
  const editor = new ListEditor(
    () => current,
    untrack(() => isPuzzle),
    untrack(() => place),
  );
  const { typed } = editor;
  const { text } = $derived(typed.value);
  const { table, reading, outcome, inUse, question, removed } = $derived(editor);
  const hasRows = $derived(table !== null && table.rows.length > 1);
  const isTooLong = $derived(outcome.entries.length > MAX_WORDS);
  const canSwap = $derived(
    table?.roles.filter((role) => role === 'word').length === 1 &&
      table.rows.some(({ cells }) => cells[table.roles.indexOf('clue')]),
  );
  let source: TextSource;

  onMount(() => {
    if (given || file) typed.replace(given);
    void source.read(file);
  });

  function setText(fresh: string, isNew: boolean, isLegacy = false): void {
    if (isNew) typed.replace(fresh);
    typed.change({ text: fresh, isLegacy });
  }

  /** Several lines that are pasted into a cell are a list. */
  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text').trim() ?? '';
    if (!/[\n\t]/.test(pasted)) return;
    event.preventDefault();
    if (!hasRows) setText(pasted, true);
    else if (!editor.addRows(pasted)) messages.warn(t.notAdded);
  }

  function swap(): void {
    const swapped = { word: 'clue', clue: 'word', ignored: 'ignored' } as const;
    editor.setRoles(table?.roles.map((role) => swapped[role]) ?? []);
  }

  function finish(list: PickedList): void {
    if (onpick(list) !== false) editor.finish();
  }

  function pick(): void {
    finish({
      entries: outcome.entries.map(entryOf),
      title: tidyText(editor.title),
      language: editor.lettering.language,
      revision: revisionOf(inUse?.entries ?? [], outcome.entries),
    });
  }

  function pickTheme({ title, entries }: Theme, language: Language): void {
    const joined = isPuzzle ? inUse : null;
    // In a puzzle a theme joins the table, edits and all.
    const edits = isPuzzle ? revisionOf(inUse?.entries ?? [], outcome.entries) : { entries: [], removed: [] };
    finish({
      entries,
      title: (isPuzzle && tidyText(editor.title)) || title,
      language: joined
        ? joinedLanguage(
            joined.language,
            language,
            entries.map(({ label }) => label),
          )
        : language,
      revision: { ...edits, entries: [...edits.entries, ...entries] },
    });
  }
</script>

<Dialog {title} wide {onclose} footer={hasRows ? footer : undefined}>
  <TextSource
    bind:this={source}
    label={inUse ? t.boxWithWords : t.box}
    placeholder={t.placeholder}
    {text}
    rows={inUse && text === '' ? 2 : 3}
    takesIpuz
    onchange={setText}
  >
    {#if text !== ''}<button class="button small" onclick={() => typed.replace('')}>{t.clear}</button>{/if}
    {#if typed.hasEarlier}<button class="button small" onclick={() => typed.bringBackEarlier()}>
        {t.bringBack}
      </button>{/if}
  </TextSource>
  {#if isIpuz(text)}<PuzzleFile {text} />{/if}
  {#if reading?.ok === false}<p class="note problem" role="alert">
      {sayReadingRefusal(reading.refusal)}
    </p>{/if}
  {#if question}{#key question}<ListQuestion {editor} {question} />{/key}{/if}
  {#if table}
    {#if editor.isBringing && inUse}
      <div>
        <Segmented
          bare
          label={t.joining.label}
          options={[
            [false, t.joining.add],
            [true, t.joining.replace],
          ]}
          value={editor.replaces}
          onchange={(replaces) => typed.change({ replaces })}
        />
        <p class="hint">
          {t.joining[editor.replaces ? 'replaced' : 'added']({
            known: outcome.known,
            others: inUse.entries.length - outcome.known,
          })}
        </p>
      </div>
    {/if}
    <div class="stack words" {onpaste}>
      {#if hasRows}
        <div class="row wrap">
          <h3 class="grow" aria-live="polite">
            {(editor.isBringing ? t.understood : t.count)({ words: outcome.usable })}
          </h3>
          {#if outcome.usable > 2 * PICKED || (editor.isBringing && table.rows.length > 2 * PICKED)}
            <button class="button small" onclick={() => editor.pick(PICKED)}>
              <Dices size={16} />{t.pickSome({ words: PICKED })}
            </button>
          {/if}
          {#if canSwap}<button class="button small" onclick={swap}><Swap size={16} />{t.swap}</button>{/if}
        </div>
      {/if}
      {#if outcome.folded.length > 0}<p class="note">
          {t.folded({ letters: outcome.folded.join(' ') })}
        </p>{/if}
      <WordTable {editor} {table} />
      {#if hasRows}<p class="hint">{t.lettersHint}</p>{/if}
    </div>
  {/if}
  {#if hasRows || reading}
    <div class="settings">
      {#if hasRows}
        <label class="labelled">
          {t.title}
          <input
            class="field"
            dir="auto"
            maxlength={MAX_TITLE_LENGTH}
            bind:value={() => editor.title, (title) => editor.change({ title })}
          />
        </label>
        <LanguageSelect
          value={editor.lettering.language}
          onchange={(language) => editor.change({ language })}
        />
      {/if}
      {#if reading && !(reading.ok && reading.value.isStructured)}
        <!-- Another separator makes other cells, so the edits start again. -->
        <SeparatorSelect
          value={reading.ok ? reading.value.choices.separator : typed.value.separator}
          onchange={(separator) => typed.change({ separator, edits: NO_EDITS })}
        />
      {/if}
    </div>
  {/if}
  {#if !editor.isBringing}<ThemeButtons replaced={isPuzzle ? [] : outcome.entries} onpick={pickTheme} />{/if}
</Dialog>

{#snippet footer()}
  {#if isTooLong}
    <p class="note problem grow" role="alert">
      {sayReadingRefusal({ code: 'too-many-words', count: outcome.entries.length, max: MAX_WORDS })}
    </p>
  {:else if question}
    <p class="hint grow">{t.questions.first}</p>
  {:else if removed.length > 0}
    <p class="hint grow" role="status">
      {t.removes({
        words: removed.length,
        labels: removed.slice(0, NAMED).join(', ') + (removed.length > NAMED ? '…' : ''),
      })}
    </p>
  {/if}
  <button
    class="button primary"
    disabled={outcome.usable === 0 || isTooLong || question !== null}
    onclick={pick}
  >
    {confirm}
  </button>
{/snippet}

<style>
  .words {
    gap: 0.4rem;
  }

  h3 {
    white-space: nowrap;
    flex-basis: auto;
  }

  .settings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.5rem;
  }
</style>
