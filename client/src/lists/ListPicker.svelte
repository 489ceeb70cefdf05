<script lang="ts" module>
  import type { Language } from '@gridhall/shared/letters/language';
  import type { Entry } from '@gridhall/shared/wordsearch/word';

  export interface PickedList {
    entries: Entry[];
    title: string;
    language: Language;
  }
</script>

<script lang="ts">
  import { isIpuz } from '@gridhall/shared/formats/ipuz/detect';
  import { THEMES } from '@gridhall/shared/themes/themes';
  import { toTitle } from '@gridhall/shared/wordsearch/draft';
  import { onMount, untrack } from 'svelte';
  import { preferences } from '../device/preferences.svelte';
  import { listText as t } from '../i18n/generated/lists';
  import Confirm from '../ui/Confirm.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import LanguageSelect from '../ui/LanguageSelect.svelte';
  import LeftOut from './LeftOut.svelte';
  import ListSwitches from './ListSwitches.svelte';
  import { languageFor, previewList } from './preview';
  import PuzzleFile from './PuzzleFile.svelte';
  import TextSource from './TextSource.svelte';
  import { TypedList } from './typed-list.svelte';
  import { sayReadingRefusal, saySkipped } from './wording';

  interface Props {
    title: string;
    confirm: string;
    /** What was pasted or dropped before the dialog opened. */
    text?: string | undefined;
    file?: File | undefined;
    /** Set when the words are joining others, whose language they should take unless told otherwise. */
    language?: Language | undefined;
    keepAccents?: boolean;
    /** The list that this one would replace. It is shown to be edited, and a theme asks before taking its place. */
    current?: (Omit<PickedList, 'entries'> & { entries: readonly Entry[] }) | undefined;
    onpick: (list: PickedList) => void;
    onclose: () => void;
  }

  const {
    title,
    confirm,
    text: given = '',
    file,
    language: inherited,
    keepAccents = false,
    current,
    onpick,
    onclose,
  }: Props = $props();
  const typed = new TypedList(untrack(() => textOf(current?.entries ?? [])));
  const { text, choices } = $derived(typed.value);
  /** While most of its words are still there, the list in use is being edited, and keeps its title and language. */
  const edited = $derived.by(() => {
    const kept = current?.entries.filter(({ label }) => text.includes(label)) ?? [];
    return current && kept.length > current.entries.length / 2 ? current : null;
  });
  const chosenLanguage = $derived(typed.value.language ?? edited?.language ?? null);
  let askedTheme = $state.raw<PickedList | null>(null);
  let source: TextSource;

  const isPuzzleFile = $derived(isIpuz(text));
  const preview = $derived(
    text.trim() === '' || isPuzzleFile
      ? null
      : previewList(text, { choices, language: chosenLanguage, joining: inherited, keepAccents }),
  );
  const list = $derived(preview?.ok ? preview.value : null);
  const hasClues = $derived(list?.words.some(({ clue }) => clue !== ''));

  onMount(() => {
    if (given || file) typed.replace(given);
    void source.read(file);
  });

  function textOf(entries: readonly Entry[]): string {
    return entries.map(({ label, clue }) => (clue ? `${label}\t${clue}` : label)).join('\n');
  }

  function setText(fresh: string, isNew: boolean): void {
    if (isNew) typed.replace(fresh);
    else typed.change({ text: fresh });
  }

  function pick(): void {
    if (!list) return;
    const entries = list.words.map(({ label, clue }) => (clue ? { label, clue } : { label }));
    const picked = {
      entries,
      title: toTitle(list.reading.title) || (edited?.title ?? ''),
      language: list.language,
    };
    typed.setAside();
    onpick(picked);
  }

  function pickTheme(title: string, entries: Entry[]): void {
    const theme = {
      entries,
      title,
      language: languageFor({ entries, language: preferences.language }, inherited),
    };
    const inUse = textOf(current?.entries ?? []);
    const isOwn =
      inUse !== '' &&
      !Object.values(THEMES)
        .flat()
        .some((one) => textOf(one.entries) === inUse);
    if (isOwn) askedTheme = theme;
    else onpick(theme);
  }
</script>

<Dialog {title} wide {onclose} footer={list ? footer : undefined}>
  <TextSource
    bind:this={source}
    label={t.box}
    placeholder={t.placeholder}
    {text}
    rows={4}
    takesIpuz
    onchange={setText}
  />
  {#if text !== '' || typed.hasEarlier}
    <div class="row wrap">
      {#if text !== ''}<button class="button small" onclick={() => typed.replace('')}>{t.clear}</button>{/if}
      {#if typed.hasEarlier}
        <button class="button small" onclick={() => typed.bringBackEarlier()}>{t.bringBack}</button>
      {/if}
    </div>
  {/if}
  {#if isPuzzleFile}
    <PuzzleFile {text} />
  {:else if !preview || typed.isUntouched}
    <h3>{t.themes}</h3>
    <div class="themes">
      {#each THEMES[preferences.language] as { id, title, entries } (id)}
        <button class="button" onclick={() => pickTheme(title, entries)}>
          {title}
        </button>
      {/each}
    </div>
  {:else}
    {#if !preview.ok}<p class="note problem" role="alert">{sayReadingRefusal(preview.refusal)}</p>{/if}
    {#if list}
      <div class="row spread wrap" role="status">
        <h3>{t.understood({ words: list.words.length })}</h3>
        {#if list.reading.title}<p class="hint clip">{t.titled({ title: list.reading.title })}</p>{/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div
        class="data-table"
        role="region"
        tabindex="0"
        aria-label={t.understood({ words: list.words.length })}
      >
        <table>
          <thead>
            <tr>
              <th>{t.word}</th><th>{t.letters}</th>{#if hasClues}<th>{t.clue}</th>{/if}
            </tr>
          </thead>
          <tbody>
            {#each list.words as { label, letters, clue }, position (position)}
              <tr>
                <td dir="auto">{label}</td><td class="hint">{letters.join('')}</td>{#if hasClues}<td
                    dir="auto"
                  >
                    {clue}
                  </td>{/if}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
      <LeftOut
        items={[
          ...list.refused.map(sayReadingRefusal),
          ...list.reading.merged.map((label) => t.merged({ label })),
          ...list.reading.skipped.map(saySkipped),
        ]}
      />
    {/if}
    <div class="stack guesses">
      <ListSwitches
        reading={list?.reading ?? null}
        {choices}
        onchange={(choices) => typed.change({ choices })}
      />
      {#if list}<LanguageSelect
          value={list.language}
          onchange={(language) => typed.change({ language })}
        />{/if}
    </div>
  {/if}
</Dialog>
{#if askedTheme}
  {const theme = $derived(askedTheme)}
  <Confirm
    title={t.replacing.title({ theme: theme.title })}
    loss={t.replacing.loss({ words: current?.entries.length ?? 0 })}
    deed={t.replacing.deed}
    onconfirm={() => onpick(theme)}
    onclose={() => (askedTheme = null)}
  />
{/if}

{#snippet footer()}
  <button class="button primary" disabled={list?.words.length === 0} onclick={pick}>{confirm}</button>
{/snippet}

<style>
  .themes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.5rem;
  }

  .data-table {
    max-height: 12rem;
    margin-top: -0.5rem;
  }

  table {
    table-layout: fixed;
    overflow-wrap: anywhere;
  }

  .guesses {
    gap: 0.3rem;
  }
</style>
