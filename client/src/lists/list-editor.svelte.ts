import { refuse, type Result } from '@gridhall/shared/core/result';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { candidatesOf } from '@gridhall/shared/formats/list/candidates';
import { languageOf } from '@gridhall/shared/formats/list/entries';
import { isIpuz } from '@gridhall/shared/formats/ipuz/detect';
import { readList } from '@gridhall/shared/formats/list/read-list';
import { readTable } from '@gridhall/shared/formats/list/read-table';
import type { ListRefusal, TableReading } from '@gridhall/shared/formats/list/reading';
import type { ColumnRole } from '@gridhall/shared/formats/list/table';
import { joinedLanguage } from '@gridhall/shared/letters/joining';
import type { Language } from '@gridhall/shared/letters/language';
import type { Lettering } from '@gridhall/shared/letters/letters';
import { toTitle } from '@gridhall/shared/wordsearch/draft';
import { Unsent } from '../device/unsent.svelte';
import { newSecret } from '../headless/secret';
import { holdsMostOf, outcomeOf, type ListOutcome } from './outcome';
import {
  idOf,
  NO_EDITS,
  rowsPicked,
  rowsWith,
  tableOfEntries,
  tableOfReading,
  tidied,
  withEdits,
  type EditableRow,
  type EditableTable,
  type ListedEntry,
  type TableEdits,
} from './table-edits';
import { TypedList, type Question, type Typing } from './typed-list.svelte';

export interface ListInUse {
  readonly entries: readonly ListedEntry[];
  readonly title: string;
  readonly language: Language;
  readonly keepAccents?: boolean;
}

type Changes = Pick<Typing, 'edits' | 'title' | 'language'>;

/** Every key press goes through the whole table. */
const MOST_ROWS = 20_000;
const UNCHANGED: Changes = { edits: NO_EDITS };

/** The table on show, and what comes of it. It is the list in use until another is typed, pasted or opened. */
export class ListEditor {
  readonly typed = new TypedList();
  readonly #ownChanges: Unsent<Changes>;
  readonly #given: () => ListInUse | undefined;
  readonly #isPuzzle: boolean;

  readonly #text = $derived(this.typed.value.text);
  readonly #separator = $derived(this.typed.value.separator);
  readonly #header = $derived(this.typed.value.header);
  readonly isBringing = $derived(this.#text.trim() !== '');
  readonly reading: Result<TableReading, ListRefusal> | null = $derived.by(() => {
    if (!this.isBringing || isIpuz(this.#text)) return null;
    const reading = readTable(this.#text, { separator: this.#separator, header: this.#header });
    const count = reading.ok ? reading.value.table.rows.length : 0;
    return count > MOST_ROWS ? refuse({ code: 'too-many-words', count, max: MOST_ROWS }) : reading;
  });
  readonly #changes: Changes = $derived.by(() =>
    this.isBringing ? this.typed.value : this.#ownChanges.value,
  );
  readonly inUse: ListInUse | null = $derived.by(() => {
    const given = this.#given();
    return given?.entries.length ? given : null;
  });
  readonly #ownTable = $derived.by(() =>
    withEdits(tableOfEntries(this.inUse?.entries ?? []), this.#ownChanges.value.edits),
  );
  readonly #readTable = $derived(this.reading?.ok ? tableOfReading(this.reading.value.table) : null);

  /** Null while the text can't be read as one. */
  readonly table: EditableTable | null = $derived(
    this.isBringing ? this.#readTable && withEdits(this.#readTable, this.typed.value.edits) : this.#ownTable,
  );
  readonly #candidates = $derived(
    this.table ? candidatesOf(tidied(this.table, this.#changes.edits)).candidates : [],
  );
  readonly replaces: boolean = $derived.by(
    () => this.isBringing && (this.typed.value.replaces ?? !this.#isPuzzle),
  );
  /** While most of the words in use are there, it is the same list, and keeps its language and title. */
  readonly #isSameList = $derived(holdsMostOf(this.inUse?.entries ?? [], this.#candidates));

  readonly lettering: Lettering = $derived.by(() => {
    const inferred = this.table ? languageOf(this.table, this.#candidates) : 'und';
    const joined =
      this.inUse && (this.#isSameList || !this.replaces) && !this.#changes.edits.roles ? this.inUse : null;
    const labels = this.#candidates.map(({ entry }) => entry.label);
    return {
      language:
        this.#changes.language ?? (joined ? joinedLanguage(joined.language, inferred, labels) : inferred),
      keepAccents: this.#given()?.keepAccents ?? false,
    };
  });

  readonly title: string = $derived.by(() => {
    const [own, brought] = [this.#given()?.title ?? '', toTitle(this.table?.title ?? '')];
    const guess = this.#isSameList ? brought || own : this.replaces ? brought : own || brought;
    return this.#changes.title ?? guess;
  });

  readonly outcome: ListOutcome = $derived.by(() =>
    outcomeOf(this.#candidates, this.lettering, {
      inUse: this.isBringing ? tidied(this.#ownTable, this.#ownChanges.value.edits) : null,
      replaces: this.replaces,
      isCorrection: this.#isSameList,
    }),
  );

  /** The words in use that saving would take out. */
  readonly removed: readonly string[] = $derived(
    (this.inUse?.entries ?? [])
      .filter((entry) => !this.outcome.entries.some(({ id }) => id === idOf(entry)))
      .map(({ label }) => label),
  );

  /** What must be settled before the list is used. */
  readonly question: Question | null = $derived.by(() => {
    const { isLegacy, answered = [], edits } = this.typed.value;
    const doubts = this.reading?.ok
      ? this.reading.value.doubts.filter((doubt) => doubt === 'header' || !edits.roles)
      : [];
    const isAccented = isLegacy && /\P{ASCII}/u.test(this.#text);
    return (
      [...(isAccented ? ['encoding' as const] : []), ...doubts].find((one) => !answered.includes(one)) ?? null
    );
  });

  /** Words are added to a puzzle, unless a person says otherwise. Any other list is replaced. */
  constructor(given: () => ListInUse | undefined, isPuzzle: boolean, place = '') {
    this.#ownChanges = new Unsent(`list-changes:${location.pathname}${place}`, UNCHANGED);
    this.#given = given;
    this.#isPuzzle = isPuzzle;
  }

  change(changes: Partial<Changes>): void {
    if (this.isBringing) this.typed.change(changes);
    else this.#ownChanges.value = { ...this.#ownChanges.value, ...changes };
  }

  #edit(changes: Partial<TableEdits>): void {
    this.change({ edits: { ...this.#changes.edits, ...changes } });
  }

  setRoles(roles: readonly ColumnRole[]): void {
    this.#edit({ roles });
  }

  setRows(rows: readonly EditableRow[]): void {
    this.#edit({
      rows: { ...this.#changes.edits.rows, ...Object.fromEntries(rows.map((row) => [row.id, row])) },
    });
  }

  /** Puts pasted lines in the table on show. Returns false if they can't be read as a list. */
  addRows(text: string): boolean {
    const list = readList(text, { title: false });
    if (list.ok && this.table) this.setRows(rowsWith(this.table, list.value.entries));
    return list.ok;
  }

  answer(question: Question): void {
    this.typed.change({ answered: [...(this.typed.value.answered ?? []), question] });
  }

  /** Leaves so many rows ticked, at random. */
  pick(count: number): void {
    if (this.table)
      this.setRows(
        rowsPicked(this.#readTable ?? this.#ownTable, this.table, count, seededRandom(newSecret(6))),
      );
  }

  /** Once the list has been used, the next editor starts afresh. */
  finish(): void {
    this.typed.setAside();
    this.#ownChanges.clear();
  }
}
