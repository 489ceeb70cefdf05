<script lang="ts">
  import { MAX_FILE_BYTES, type FileRefusal, type FileText } from '@gridhall/shared/formats/file';
  import FileUp from '@lucide/svelte/icons/file-up';
  import { onDestroy } from 'svelte';
  import { post } from '../headless/http';
  import { listed } from '../i18n/formats';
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
    /** `isNew` when the text was replaced rather than edited, so that earlier choices about it no longer hold. */
    onchange: (text: string, isNew: boolean) => void;
  }

  const {
    label,
    placeholder,
    text,
    rows = 5,
    monospace = false,
    takesIpuz = false,
    onchange,
  }: Props = $props();
  let source = $state.raw<(FileText & { name: string }) | null>(null);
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

  export async function read(file: File | undefined): Promise<void> {
    if (!file || isTooLarge(file.size)) return;
    awaited = file;
    // The server decodes it, which keeps the spreadsheet reader out of every page load.
    const result = await post<FileText, FileRefusal>(new URL('api/text', BASE), file);
    if (awaited !== file) return;
    awaited = null;
    if (!result.ok) return void (problem = `${file.name}: ${sayReadingRefusal(result.refusal)}`);
    source = { ...result.value, name: file.name };
    onchange(result.value.text, true);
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
      {rows}
      {placeholder}
      {onpaste}
      value={text}
      wrap={text === '' ? 'soft' : ('off' as 'soft')}
      spellcheck="false"
      autocapitalize="off"
      oninput={({ currentTarget }) => onInput(currentTarget.value)}></textarea>
  </label>
  <div class="row">
    <input bind:this={picker} type="file" hidden onchange={onpick} />
    <button type="button" class="button small" onclick={() => picker.click()}>
      <FileUp size={16} />{awaited ? t.reading : t.pick}
    </button>
    <p class="hint grow">
      {source?.text === text
        ? t.readAs({ name: source.name, encoding: source.encoding })
        : t.kinds({ ipuz: takesIpuz })}
    </p>
  </div>
  {#if source?.text === text && source.sheets && source.sheets.length > 1}
    <p class="note">
      {t.otherSheets({ read: source.sheets[0] ?? '', others: listed(source.sheets.slice(1)) })}
    </p>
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

  .hint {
    font-size: 0.8125rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
