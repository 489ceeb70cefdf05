<script lang="ts">
  import { titleOf } from '@gridhall/shared/formats/sheet/contents';
  import { clueLists, wordBankOf } from '@gridhall/shared/formats/sheet/crossword-clues';
  import { writeGridSvg } from '@gridhall/shared/formats/sheet/svg';
  import { ARROWS, arrowsOf } from '@gridhall/shared/formats/sheet/wording';
  import { isRightToLeft } from '@gridhall/shared/letters/right-to-left';
  import type { Draft } from '@gridhall/shared/wordsearch/draft';
  import { toPuzzle, type Puzzle, type PuzzleWord } from '@gridhall/shared/wordsearch/puzzle';
  import { flushSync } from 'svelte';
  import { common } from '../i18n/generated/frame';
  import { section } from '../i18n/generated/sheet';
  import { messages } from '../ui/messages.svelte';
  import { printSettings } from './print-settings.svelte';

  /** What the browser prints in place of the page. It sets every script that the device has a font for. */
  const { draft }: { draft: Draft } = $props();
  const options = $derived(printSettings.wordedFor(draft));
  const { wording, language } = $derived(options);
  let puzzles = $state.raw<readonly Puzzle[]>([]);

  $effect(() => void section.load(language).catch(() => messages.warn(common.notOpened)));

  function onbeforeprint(): void {
    flushSync(() => (puzzles = printSettings.copies ?? [toPuzzle(draft)]));
  }

  function onafterprint(): void {
    printSettings.copies = null;
  }

  /** In alphabetical order, unless only clues show, where that would give the words away. */
  function sorted(puzzle: Puzzle, words: readonly PuzzleWord[]): readonly PuzzleWord[] {
    return options.list === 'clues'
      ? words
      : words.toSorted((one, other) => one.label.localeCompare(other.label, puzzle.language));
  }

  function listing({ label, clue, letters }: PuzzleWord): string {
    if (options.list === 'words' || clue === '') return label;
    return options.list === 'clues' ? `${clue} (${letters.length})` : `${label}: ${clue}`;
  }
</script>

<svelte:window {onbeforeprint} {onafterprint} />

{#snippet top(puzzle: Puzzle, copy: number, isKey: boolean)}
  <header class="row spread">
    <h2 dir="auto">{titleOf(puzzle, options)}</h2>
    <p>
      {[isKey && wording.key, puzzles.length > 1 && wording.copy({ number: copy + 1 })]
        .filter(Boolean)
        .join(' · ')}
    </p>
  </header>
  {#if options.nameLine && !isKey}<p class="row blanks">
      {wording.name}<i style:flex="3"></i>{wording.date}<i></i>
    </p>{/if}
  <!-- eslint-disable-next-line svelte/no-at-html-tags -- The writer escapes people's text. An <img> would load too late to print. -->
  <div class="picture">{@html writeGridSvg(puzzle, isKey)}</div>
{/snippet}

{#snippet clues(puzzle: Puzzle, isKey: boolean)}
  {#each clueLists(puzzle, wording, isKey) as { heading, lines } (heading)}
    <h3>{heading}</h3>
    <ul class={{ clues: !isKey }}>
      {#each lines as { number, text }, index (index)}<li dir="auto"><b>{number}.</b> {text}</li>{/each}
    </ul>
  {/each}
  {#if options.wordBank && !isKey}
    <h3>{wording.wordBank}</h3>
    <p dir="auto">{wordBankOf(puzzle).join(' · ')}</p>
  {/if}
{/snippet}

<div
  class={['sheets', options.paper, { large: options.largePrint }]}
  lang={language}
  dir={isRightToLeft(wording.name) ? 'rtl' : 'ltr'}
>
  {#each puzzles as puzzle, copy (copy)}
    {const words = $derived(puzzle.words.filter((word) => !word.bonus))}
    {const showsClues = $derived(options.list !== 'words' && words.some((word) => word.clue))}
    <section>
      {@render top(puzzle, copy, false)}
      {#if puzzle.isCrossword}{@render clues(puzzle, false)}{:else}
        <p>
          {showsClues && options.list === 'clues'
            ? wording.solveClues({ count: words.length })
            : wording.findWords({ count: words.length })}
          {wording.directions({ arrows: arrowsOf(puzzle).join(' ') })}
          {words.length < puzzle.words.length
            ? wording.bonusCount({ count: puzzle.words.length - words.length })
            : ''}
        </p>
        <ul class={{ clues: showsClues }}>
          {#each sorted(puzzle, words) as word (word)}<li dir="auto">{listing(word)}</li>{/each}
        </ul>
        {#if puzzle.message}<p class="row blanks">{wording.messagePrompt}</p>
          <p class="row blanks"><i></i></p>{/if}
      {/if}
    </section>
  {/each}
  {#each options.key ? puzzles : [] as puzzle, copy (copy)}
    <section>
      {@render top(puzzle, copy, true)}
      {#if puzzle.isCrossword}{@render clues(puzzle, true)}{:else}
        <p>{wording.keyLegend}</p>
        <ul>
          {#each sorted(puzzle, puzzle.words) as { label, placement }, index (index)}
            <li>
              <bdi>{label}</bdi> ({placement.row + 1}, {placement.col + 1}) {ARROWS[placement.direction]}
            </li>
          {/each}
        </ul>
        {#if puzzle.message}<p>{wording.message({ text: puzzle.message.text })}</p>{/if}
      {/if}
    </section>
  {/each}
</div>

<style>
  .sheets {
    display: none;
  }

  @page a4 {
    size: a4;
    margin: 16mm;
  }

  @page letter {
    size: letter;
    margin: 16mm;
  }

  @media print {
    :global(body > :not(.sheets)) {
      display: none !important;
    }

    :global(:root),
    :global(body) {
      background: #fff;
      color-scheme: light !important;
    }

    .sheets {
      display: block;
      color: #000;
      font-size: 11pt;
    }

    .a4 {
      page: a4;
    }

    .letter {
      page: letter;
    }

    .large {
      font-size: 18pt;
    }

    section + section {
      break-before: page;
    }

    section > * {
      margin-bottom: 0.8em;
    }

    h2 {
      font-size: 22pt;
    }

    .blanks {
      align-items: baseline;
      margin-top: 1.2em;
    }

    i {
      flex: 1;
      border-bottom: 0.5pt solid;
    }

    .picture :global(svg) {
      display: block;
      width: 100%;
      height: auto;
      max-height: 150mm;
    }

    .large .picture :global(svg) {
      max-height: 185mm;
    }

    ul {
      columns: 11em;
      line-height: 1.7;
    }

    .clues {
      columns: 20em;
    }

    li {
      break-inside: avoid;
    }
  }
</style>
