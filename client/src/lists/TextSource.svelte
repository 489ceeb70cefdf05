<script lang="ts">
  import {
    ENCODINGS,
    isLegacyEncoding,
    MAX_FILE_BYTES,
    type FileChoices,
    type FileRefusal,
    type FileText,
  } from '@gridhall/shared/formats/file';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onDestroy, type Snippet } from 'svelte';
  import { post } from '../headless/http';
  import { listText as t } from '../i18n/generated/lists';
  import { BASE } from '../router.svelte';
  import { fileDrop } from '../ui/file-drop';
  import { sayReadingRefusal } from './wording';

  /** A box to type or paste into, which also takes a file that is dropped or picked. */
  interface Props {
    label: string;
    placeholder: string;
    text: string;
    rows?: number;
    /** For a grid, whose columns should line up. */
    monospace?: boolean;
    takesIpuz?: boolean;
    /** What files it takes, if not those of a word list. */
    kinds?: string;
    /** `isNew` when the text was replaced rather than edited, so that earlier choices about it no longer hold. */
    onchange: (text: string, isNew: boolean, isEncodingGuessed?: boolean) => void;
    /** More buttons, to go beside the one that picks a file. */
    children?: Snippet;
  }

  const {
    label,
    placeholder,
    text,
    rows = 5,
    monospace = false,
    takesIpuz = false,
    kinds,
    onchange,
    children,
  }: Props = $props();
  let source = $state.raw<(FileText & { file: File }) | null>(null);
  let problem = $state('');
  /** The file on its way. A slow one gives way to whatever is typed or chosen after it. */
  let awaited = $state.raw<File | null>(null);
  let picker: HTMLInputElement;

  onDestroy(() => (awaited = null));

  function isTooLarge(bytes: number): boolean {
    problem =
      bytes > MAX_FILE_BYTES ? sayReadingRefusal({ code: 'file-too-large', maxBytes: MAX_FILE_BYTES }) : '';
    return problem !== '';
  }

  export async function read(file: File | undefined, choices: FileChoices = {}): Promise<void> {
    if (!file || isTooLarge(file.size)) return;
    awaited = file;
    const address = new URL(`api/text?${new URLSearchParams(choices as Record<string, string>)}`, BASE);
    // The server decodes it, which keeps the spreadsheet reader out of every page load.
    const result = await post<FileText, FileRefusal>(address, file);
    if (awaited !== file) return;
    awaited = null;
    if (!result.ok) return void (problem = `${file.name}: ${sayReadingRefusal(result.refusal)}`);
    source = { ...result.value, file };
    onchange(result.value.text, true, !choices.encoding && isLegacyEncoding(result.value));
  }

  function onpick(): void {
    void read(picker.files?.[0]);
    // So that choosing the same file again, once it is mended, counts as a change.
    picker.value = '';
  }

  function onInput(typed: string): void {
    awaited = null;
    problem = '';
    onchange(typed, text === '' || typed === '');
  }

  function onpaste(event: ClipboardEvent): void {
    if (isTooLarge(event.clipboardData?.getData('text').length ?? 0)) event.preventDefault();
  }
</script>

<div class="stack source" {@attach fileDrop(read)}>
  <label class="labelled">
    {label}
    <textarea
      class={['field', { monospace }]}
      rows={source?.text === text && !monospace ? 1 : rows}
      {placeholder}
      {onpaste}
      value={text}
      wrap={text === '' ? 'soft' : ('off' as 'soft')}
      spellcheck="false"
      autocapitalize="off"
      oninput={({ currentTarget }) => onInput(currentTarget.value)}></textarea>
  </label>
  <div class="row wrap">
    <input bind:this={picker} type="file" hidden onchange={onpick} />
    <button type="button" class="button small" onclick={() => picker.click()}>
      <FileUp size={16} />{awaited ? t.reading : t.pick}
    </button>
    {@render children?.()}
    {#if source?.text === text}
      <p class="hint grow">{t.readAs({ name: source.file.name, encoding: source.encoding })}</p>
    {:else if text === ''}
      <p class="hint grow">{kinds ?? t.kinds({ ipuz: takesIpuz })}</p>
    {/if}
  </div>
  {#if source?.text === text}
    {const { file, sheets = [], sheet, encoding } = $derived(source)}
    {#if sheets.length > 1}
      <label class="row choice">
        {t.sheet({ sheets: sheets.length })}
        <select
          class="field grow"
          value={sheet}
          onchange={({ currentTarget }) => read(file, { sheet: currentTarget.value })}
        >
          {#each sheets as name (name)}<option>{name}</option>{/each}
        </select>
      </label>
    {:else if !/^(?:docx|xlsx)$/.test(encoding) && /\P{ASCII}/u.test(text)}
      {const known = $derived(ENCODINGS.find((name) => name.toLowerCase() === encoding.toLowerCase()))}
      <label class="row choice">
        {t.encoding}
        <select
          class="field grow"
          value={known ?? encoding}
          onchange={({ currentTarget }) => read(file, { encoding: currentTarget.value })}
        >
          {#if !known}<option>{encoding}</option>{/if}
          {#each ENCODINGS as name (name)}<option value={name}>{t.encodings[name]} ({name})</option>{/each}
        </select>
      </label>
    {/if}
  {/if}
  {#if problem}<p class="note problem" role="alert">{problem}</p>{/if}
</div>

<style>
  .source {
    gap: 0.4rem;
  }

  textarea {
    resize: vertical;
    tab-size: 14;
  }

  .monospace {
    font-family: ui-monospace, 'DejaVu Sans Mono', monospace;
    line-height: 1.25;
    tab-size: 4;
  }

  .choice {
    font-size: 0.875rem;
    font-weight: 500;
  }

  .hint {
    flex-basis: 9rem;
    font-size: 0.8125rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
