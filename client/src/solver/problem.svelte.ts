import { refuse, type Result } from '@gridhall/shared/core/result';
import type { GridLayout, GridReading, GridRefusal } from '@gridhall/shared/formats/grid/reading';
import { isIpuz } from '@gridhall/shared/formats/ipuz/detect';
import type { IpuzRefusal } from '@gridhall/shared/formats/ipuz/refusal';
import type {
  ListChoices,
  ListLayout,
  ListReading,
  ListRefusal,
} from '@gridhall/shared/formats/list/reading';
import { DIRECTIONS, type Direction } from '@gridhall/shared/grid/direction';
import { MAX_SIDE } from '@gridhall/shared/wordsearch/limits';
import { toPuzzle } from '@gridhall/shared/wordsearch/puzzle';
import type { Solution, SolveRefusal } from '@gridhall/shared/wordsearch/solve';
import { tabStorage } from '../device/storage';
import { common } from '../i18n/generated/frame';
import { prefetch } from '../ui/lazy';
import { messages } from '../ui/messages.svelte';
import type * as Engine from './engine';

type Given = Pick<Problem, 'gridText' | 'wordsText' | 'gridChoices' | 'listChoices' | 'directions'>;

/** What has been put to the solver, and what comes of it. */
export class Problem {
  gridText = $state('');
  wordsText = $state('');
  gridChoices = $state.raw<Partial<GridLayout>>({});
  listChoices = $state.raw<Partial<ListLayout>>({});
  directions = $state.raw<readonly Direction[]>(DIRECTIONS);
  /** Nothing is read or solved until it has been fetched. */
  engine = $state.raw<typeof Engine>();

  // "papa" and "papá" are two words to look for.
  readonly #listChoices: ListChoices = $derived({
    ...this.listChoices,
    lettering: { language: 'und', keepAccents: true },
  });

  readonly #ipuz = $derived(isIpuz(this.gridText) ? this.engine?.readIpuz(this.gridText) : null);

  readonly gridResult: Result<GridReading, GridRefusal | IpuzRefusal> | null = $derived.by(() => {
    if (!this.engine || this.gridText.trim() === '') return null;
    if (this.#ipuz?.ok === false) return this.#ipuz;
    if (this.#ipuz?.value.isCrossword) return refuse({ code: 'is-a-crossword' });
    const list = this.wordsText.trim() === '' ? this.#listChoices : null;
    const reading = this.engine.readGrid(this.gridText, { ...this.gridChoices, list });
    const size = reading.ok
      ? reading.value.size
      : reading.refusal.code === 'grid-too-large' && reading.refusal;
    if (!size || Math.max(size.rows, size.cols) <= MAX_SIDE) return reading;
    return refuse({ code: 'grid-too-large', rows: size.rows, cols: size.cols, max: MAX_SIDE });
  });
  readonly grid: GridReading | null = $derived(this.gridResult?.ok ? this.gridResult.value : null);

  readonly listResult: Result<ListReading, ListRefusal> | null = $derived(
    !this.engine || this.wordsText.trim() === ''
      ? null
      : this.engine.readList(this.wordsText, {
          ...this.#listChoices,
          ...(this.grid && { findInGrid: this.engine.finderIn(this.grid) }),
        }),
  );
  readonly list: ListReading | null = $derived(
    this.listResult?.ok ? this.listResult.value : (this.grid?.words ?? null),
  );

  readonly solution: Result<Solution, SolveRefusal> | null = $derived.by(() => {
    const { engine, grid, list, directions } = this;
    if (!engine || !grid) return null;
    return engine.solveList(grid, list?.entries ?? [], { directions, language: list?.language ?? 'und' });
  });

  /** Lasts as long as the tab, so that neither a refresh nor Back from a room loses a grid that was typed in. */
  constructor() {
    Object.assign(this, tabStorage.get<Given>('solver'));
    $effect(() => {
      const { gridText, wordsText, gridChoices, listChoices, directions } = this;
      tabStorage.set('solver', { gridText, wordsText, gridChoices, listChoices, directions } satisfies Given);
    });
    const load = async (): Promise<object> => {
      this.engine = await import('./engine');
      this.unpackIpuz();
      return this.engine;
    };
    $effect(() => prefetch(load));
    $effect(() => {
      if (!this.engine && this.gridText + this.wordsText !== '')
        load().catch(() => messages.warn(common.notOpened));
    });
  }

  /** Turns an ipuz file in the grid's box into its grid and its words, as text that can be changed. */
  unpackIpuz(): void {
    const { engine } = this;
    if (!engine || !this.#ipuz?.ok || this.#ipuz.value.isCrossword) return;
    const draft = this.#ipuz.value;
    this.gridText = engine.writeText({ ...toPuzzle(draft), words: [] });
    this.gridChoices = { notation: 'letters', rowLabels: false, columnLabels: false };
    this.wordsText = draft.words.map((word) => engine.wordLine(word, draft)).join('\n');
    this.listChoices = { separator: 'tab', header: false, title: false, wordColumn: 0 };
  }
}
