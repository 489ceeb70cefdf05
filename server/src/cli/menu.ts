import type { Command } from 'commander';
import { range } from '@gridhall/shared/core/lists';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { rowsOf } from '@gridhall/shared/grid/cell';
import type { Direction, Placement } from '@gridhall/shared/grid/direction';
import type { Language } from '@gridhall/shared/letters/language';
import { toLetters } from '@gridhall/shared/letters/letters';
import { emptyDraft, keyOf, type Draft, type Letters, type Placed } from '@gridhall/shared/wordsearch/draft';
import { misfitOf } from '@gridhall/shared/wordsearch/fit';
import { lettersOf } from '@gridhall/shared/wordsearch/shown-letters';
import { blankCount, largestGaps } from '@gridhall/shared/wordsearch/space';
import { languageOption, seedOption, seedOrRandom } from './options';
import { converse, type Prompter } from './prompter';

interface Menu {
  readonly prompter: Prompter;
  readonly seed: string;
  draft: Draft;
}

interface Operation {
  readonly name: string;
  /** Gives the lines to print. */
  readonly run: (menu: Menu) => string[] | Promise<string[]>;
}

const OPERATIONS: readonly Operation[] = [
  { name: 'Print key', run: ({ draft }) => gridLines(draft, keyOf(draft)) },
  { name: 'Print puzzle', run: puzzleLines },
  { name: 'Add horizontal word', run: (menu) => addWord(menu, 'E') },
  { name: 'Add vertical word', run: (menu) => addWord(menu, 'S') },
  { name: 'Check horizontal fit', run: checkFit },
  { name: 'Space count', run: ({ draft }) => [`${blankCount(keyOf(draft))}`] },
  { name: 'Largest gaps', run: ({ draft }) => gapLines(draft) },
];

const MENU_LINES = [...OPERATIONS.map(({ name }) => name), 'Quit'].map(
  (name, index) => `${index + 1}: ${name}`,
);

export function addMenuCommand(program: Command): void {
  program
    .command('menu')
    .summary('build a word search by hand')
    .description('Build a word search by hand, on an empty 10×10 grid. Rows and columns count from 1.')
    .addOption(languageOption('how accents fold').default('und'))
    .addOption(seedOption())
    .addHelpText(
      'after',
      "\nAnswers can be piped in, one a line:\n  printf '3\\n4\\n1\\nprogram\\n1\\n' | gridhall menu",
    )
    .action(({ lang, seed }: { lang: Language; seed?: string }) =>
      converse((prompter) => runMenu({ prompter, seed: seedOrRandom(seed), draft: emptyDraft(lang) })),
    );
}

async function runMenu(menu: Menu): Promise<void> {
  for (;;) {
    menu.prompter.say(MENU_LINES);
    const operation = OPERATIONS[await askPosition(menu.prompter, 'option', MENU_LINES.length)];
    if (!operation) return;
    menu.prompter.say([...(await operation.run(menu)), '']);
  }
}

async function addWord(menu: Menu, direction: Direction): Promise<string[]> {
  const word = await askWord(menu, direction);
  const { draft } = menu;
  if (misfitOf(draft, word.letters, word.placement)?.code === 'off-grid') return ['Error, does not fit'];
  // The key shows the latest word in each cell, so this one writes over any letters in its way.
  menu.draft = { ...draft, words: [...draft.words, word] };
  return [];
}

async function checkFit(menu: Menu): Promise<string[]> {
  const { letters, placement } = await askWord(menu, 'E');
  return [misfitOf(menu.draft, letters, placement) ? 'Does not fit' : 'Fits'];
}

async function puzzleLines(menu: Menu): Promise<string[]> {
  // Loaded late: it brings the lists of rude words.
  const { mendFiller } = await import('@gridhall/shared/wordsearch/filler');
  menu.draft = { ...menu.draft, filler: mendFiller(menu.draft, seededRandom(menu.seed)) };
  return gridLines(menu.draft, lettersOf(menu.draft));
}

function gridLines({ size }: Draft, letters: Letters): string[] {
  return rowsOf(size, letters).map((row) => row.map((letter) => letter || '_').join(' '));
}

function gapLines(draft: Draft): string[] {
  const rows = largestGaps(draft.size, keyOf(draft)).map(
    ({ length, col }, row) => `${row + 1} ${length} ${col === null ? '-' : col + 1}`,
  );
  return ['Row Gap Size Start Col', ...rows];
}

async function askWord({ prompter, draft }: Menu, direction: Direction): Promise<Placed> {
  const placement: Placement = {
    row: await askPosition(prompter, 'row', draft.size.rows),
    col: await askPosition(prompter, 'col', draft.size.cols),
    direction,
  };
  return prompter.ask('Enter word: ', 'A word needs at least one letter.', (label) => {
    const letters = toLetters(label, draft);
    return letters.length > 0 ? { label, letters, clue: '', bonus: false, pinned: false, placement } : null;
  });
}

/** Asked from 1, and given from 0. */
function askPosition(prompter: Prompter, name: string, count: number): Promise<number> {
  return prompter.ask(
    `Enter ${name}: `,
    `The ${name} must be a number from 1 to ${count}.`,
    (answer) => range(count).find((position) => answer.replace(/^0+/, '') === `${position + 1}`) ?? null,
  );
}
