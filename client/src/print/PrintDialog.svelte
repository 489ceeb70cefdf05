<script lang="ts">
  import {
    isInPdfScripts,
    LIST_STYLES,
    MAX_COPIES,
    PAPERS,
    type PrintRefusal,
  } from '@gridhall/shared/formats/sheet/options';
  import { writeSvg } from '@gridhall/shared/formats/sheet/svg';
  import { bareDraft, type Draft } from '@gridhall/shared/wordsearch/draft';
  import { toPuzzle, type Puzzle } from '@gridhall/shared/wordsearch/puzzle';
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { download } from '../device/download';
  import { post, type RequestRefusal } from '../headless/http';
  import { common } from '../i18n/generated/frame';
  import { listed } from '../i18n/formats';
  import { printText as t } from '../i18n/generated/print';
  import { explain } from '../i18n/refusals';
  import { BASE } from '../router.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import InterfaceLanguageSelect from '../ui/InterfaceLanguageSelect.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { exportAs, FORMATS, svgAddress, type Format } from './exports';
  import { printSettings } from './print-settings.svelte';

  interface Props {
    draft: Draft;
    hasFlaws: boolean;
    /** Whatever else should be known before it is handed out. */
    warnings: Snippet;
    onclose: () => void;
  }

  const { draft, hasFlaws, warnings, onclose }: Props = $props();
  const options = $derived(printSettings.optionsFor(draft));
  const unplaced = $derived(draft.words.filter((word) => !word.placement).map((word) => word.label));
  const clueless = $derived(
    draft.words.flatMap(({ label, clue, placement }) =>
      draft.isCrossword && placement && !clue ? label : [],
    ),
  );
  const name = $derived(draft.title || (draft.isCrossword ? t.crosswordFile : t.fileName));
  const switches = $derived([
    ...(draft.isCrossword ? (['wordBank'] as const) : []),
    'nameLine',
    'key',
    'largePrint',
  ] as const);
  let copies = $state<number | null>(1);
  let showKey = $state(false);
  const picture = $derived({ ...printSettings.wordedFor(draft), showKey });
  let isWorking = $state(false);
  let refusal = $state.raw<PrintRefusal | RequestRefusal | null>(null);
  let lacksGlyph = $state(false);
  const needsBrowser = $derived(
    lacksGlyph ||
      !isInPdfScripts(
        [
          picture.wording.name,
          draft.title,
          draft.message,
          ...draft.words.flatMap(({ label, clue }) => [
            label,
            options.list === 'words' && !draft.isCrossword ? '' : clue,
          ]),
        ].join(' '),
      ),
  );

  async function order<Value>(
    route: string,
    read?: (response: Response) => Promise<unknown>,
  ): Promise<Value | null> {
    if (copies === null || !Number.isInteger(copies) || copies < 1 || copies > MAX_COPIES) {
      refusal = { code: 'bad-copy-count', max: MAX_COPIES };
      return null;
    }
    isWorking = true;
    const result = await post<Value, PrintRefusal>(
      new URL(route, BASE),
      { draft: bareDraft(draft), options, copies },
      read,
    );
    isWorking = false;
    refusal = result.ok ? null : result.refusal;
    return result.ok ? result.value : null;
  }

  // These buttons are only marked as disabled meanwhile, since a disabled one would drop the focus.
  async function downloadPdf(): Promise<void> {
    if (isWorking) return;
    const pdf = await order<Blob>('api/pdf', (response) => response.blob());
    if (pdf) return download(pdf, name, 'pdf');
    lacksGlyph = refusal?.code === 'unprintable-script';
    if (!lacksGlyph) return;
    refusal = null;
    await printHere();
  }

  async function printHere(): Promise<void> {
    if (isWorking) return;
    printSettings.copies = copies === 1 ? [toPuzzle(draft)] : await order<Puzzle[]>('api/copies');
    if (printSettings.copies) print();
  }

  async function save(format: Format): Promise<void> {
    download(await exportAs(format, draft, picture), name, format);
  }

  function say(why: PrintRefusal | RequestRefusal): string {
    if (why.code in t.refusals) return explain(t.refusals, why as PrintRefusal);
    return why.code in common.requestRefusals
      ? explain(common.requestRefusals, why as RequestRefusal)
      : common.requestRefusals.malformed({ hasField: true, field: why.code });
  }
</script>

<Dialog title={t.title} wide {onclose}>
  {#if unplaced.length === draft.words.length}
    <p class="note">{t.noWords}</p>
  {:else if unplaced.length > 0}
    <p class="note">{t.unplaced({ words: unplaced.length, labels: listed(unplaced) })}</p>
  {/if}
  {#if clueless.length > 0}<p class="note">{t.clueless({ labels: listed(clueless) })}</p>{/if}
  {#if hasFlaws}<p class="note problem">{t.flawed}</p>{/if}
  {@render warnings()}
  <div class="halves">
    <div class="stack options">
      <Segmented
        label={t.paper}
        options={PAPERS.map((paper) => [paper, t.papers[paper]] as const)}
        value={options.paper}
        onchange={(paper) => printSettings.choose({ paper })}
      />
      {#if !draft.isCrossword && draft.words.some((word) => word.clue)}
        <Segmented
          label={t.list}
          options={LIST_STYLES.map((list) => [list, t.lists[list]] as const)}
          value={options.list}
          onchange={(list) => printSettings.choose({ list })}
        />
      {/if}
      <label class="row spread">
        {t.language}
        <InterfaceLanguageSelect
          label={t.language}
          value={options.language}
          onchange={(language) => (printSettings.language = language)}
        />
      </label>
      <div>
        {#each switches as option (option)}
          <label class="check">
            <input
              type="checkbox"
              checked={options[option]}
              onchange={() => printSettings.choose({ [option]: !options[option] })}
            />{t[option]}
          </label>
        {/each}
      </div>
      <label class="row spread">
        {t.copies}
        <input
          class="field copies"
          type="number"
          inputmode="numeric"
          min="1"
          max={MAX_COPIES}
          bind:value={copies}
        />
      </label>
      <fieldset class="stack others">
        <legend class="labelled">{t.saveAs}</legend>
        <div class="row">
          {#each FORMATS as format (format)}<button class="button grow" onclick={() => save(format)}>
              {t.formats[format]}
            </button>{/each}
        </div>
        <label class="check"><input type="checkbox" bind:checked={showKey} />{t.withKey}</label>
        <p class="hint">{t.ipuzHint}</p>
      </fieldset>
    </div>
    <img src={svgAddress(writeSvg(toPuzzle(draft), picture))} alt={t.preview} />
  </div>
  {#snippet footer()}
    {#if refusal}<p class="note problem" role="alert">{say(refusal)}</p>{/if}
    {#if needsBrowser}<p class="hint grow">{t.saveAsPdf}</p>{/if}
    <button class={['button', { primary: needsBrowser }]} aria-disabled={isWorking} onclick={printHere}>
      <Printer size={18} />{needsBrowser ? t.print : t.browser}
    </button>
    {#if !needsBrowser}
      <button class="button primary" aria-disabled={isWorking} onclick={downloadPdf}>
        <Download size={18} />{isWorking ? t.working : t.pdf}
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  [aria-disabled='true'] {
    opacity: 0.45;
  }

  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
    gap: 1.5rem;
    align-items: start;
  }

  .options {
    gap: 0.6rem;
    font-size: 0.9375rem;
  }

  .copies {
    flex: none;
    width: 4.5rem;
  }

  .others {
    gap: 0.2rem;
  }

  legend {
    margin-bottom: 0.3rem;
  }

  .others button {
    padding-inline: 0;
  }

  img {
    width: 100%;
    max-height: 30rem;
    border: 1px solid var(--edge);
    border-radius: 0.3rem;
    background: #fff;
    object-fit: cover;
    object-position: top;
  }

  [role='alert'] {
    width: 100%;
  }
</style>
