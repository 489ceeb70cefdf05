import type { BuildPresence, OnMisfit } from '@gridhall/shared/activities/build/commands';
import type { EditCommand } from '@gridhall/shared/activities/build/edit';
import { withoutWord } from '@gridhall/shared/activities/build/placing';
import type { BuildRefusal, SharedDraft, SharedWord } from '@gridhall/shared/activities/build/types';
import { whyNotAdd } from '@gridhall/shared/activities/build/word-edits';
import { whyNotPlace } from '@gridhall/shared/crosswords/fit';
import { isSameCell, type Cell } from '@gridhall/shared/grid/cell';
import { DIRECTIONS, turned, type Direction, type Placement } from '@gridhall/shared/grid/direction';
import { toLetters } from '@gridhall/shared/letters/letters';
import { isRightToLeft } from '@gridhall/shared/letters/right-to-left';
import { isPlaced, keyOf, type Letters } from '@gridhall/shared/wordsearch/draft';
import { clashingCells, wordsAt, type Misfit } from '@gridhall/shared/wordsearch/fit';
import { readsLeftwards } from '@gridhall/shared/wordsearch/presets';
import type { Unsent } from '../../device/unsent.svelte';
import { nearestCell } from '../../grid/keys';
import { buildText as t } from '../../i18n/generated/build';
import { messages } from '../../ui/messages.svelte';
import { newWordId, type Editor } from './editor.svelte';
import { sayPlacement } from './wording';

/** A word where it would land, with what is wrong with that. */
export interface Ghost {
  readonly letters: readonly string[];
  readonly placement: Placement;
  readonly misfit: Misfit | null;
  readonly clashes: readonly Cell[];
}

/** A draft without the word that is being moved. */
interface Others {
  readonly draft: SharedDraft;
  readonly key: Letters;
}

function othersOf(whole: SharedDraft, id: string | null): Others {
  const draft = withoutWord(whole, id);
  return { draft, key: keyOf(draft) };
}

export function ghostOf(
  draft: SharedDraft,
  { id, label, placement }: NonNullable<BuildPresence['ghost']>,
  { draft: others, key }: Others = othersOf(draft, id),
): Ghost | null {
  const letters = draft.words.find((word) => word.id === id)?.letters ?? toLetters(label, draft);
  if (letters.length === 0) return null;
  const misfit = whyNotPlace(others, letters, placement, key);
  return { letters, placement, misfit, clashes: clashingCells(others, letters, placement, key) };
}

/** This member's cursor, and the word that they are typing or moving. */
export class Pen {
  readonly #editor: Editor;
  #cursor = $state.raw<Cell | null>(null);
  #direction = $state<Direction | null>(null);
  #heldId = $state<string | null>(null);
  #chosenId = $state<string | null>(null);
  readonly #typed: Unsent;
  readonly #others: Others;

  /** Whether the member has touched the grid yet; until then friends see no cursor. */
  isActive = $state(false);
  /** Where the word was taken from, while a pointer is carrying it. */
  carriedFrom = $state.raw<Cell | null>(null);
  readonly cursor: Cell;
  /** The cursor, as the form shows it. It stands still during a drag, when all eyes and time are on the grid. */
  readonly restingCursor: Cell;
  /** The ghost's. Derived apart, so that `fits` isn't asked again at each cell of a drag. */
  readonly #letters: readonly string[] | null;
  /** A listed word that has been picked up. */
  readonly held: SharedWord | null;
  /** The word that the toolbar acts on. */
  readonly chosen: SharedWord | null;
  readonly presence: BuildPresence;
  readonly ghost: Ghost | null;
  /** Why the typed word would be refused wherever it went. */
  readonly refusal: BuildRefusal | null;

  constructor(editor: Editor) {
    this.#editor = editor;
    this.#typed = editor.unsent('word', '');
    this.cursor = $derived(
      nearestCell(editor.draft.size, this.#cursor ?? { row: 0, col: this.#across === 'W' ? Infinity : 0 }),
    );
    this.restingCursor = $derived(this.carriedFrom ?? this.cursor);
    this.held = $derived(editor.word(this.#heldId));
    this.chosen = $derived(this.text === '' ? editor.word(this.#chosenId) : null);
    this.#others = $derived(othersOf(editor.draft, this.#heldId));
    this.presence = $derived({
      cursor: this.cursor,
      ghost:
        this.text === '' ? null : { id: this.held?.id ?? null, label: this.text, placement: this.placement },
    });
    this.ghost = $derived(this.presence.ghost && ghostOf(editor.draft, this.presence.ghost, this.#others));
    this.refusal = $derived(this.held || this.text === '' ? null : whyNotAdd(editor.draft, this.text));
    this.#letters = $derived(this.ghost?.letters ?? null);
  }

  get text(): string {
    return this.held?.label ?? this.#typed.value;
  }

  set text(text: string) {
    this.#typed.value = text;
    this.#heldId = null;
    this.isActive = true;
  }

  get #across(): Direction {
    return (this.text === '' ? readsLeftwards(this.#editor.draft) : isRightToLeft(this.text)) ? 'W' : 'E';
  }

  /** Those that a word may take, turning clockwise. */
  get directions(): readonly Direction[] {
    return this.#editor.draft.isCrossword ? [this.#across, 'S'] : DIRECTIONS;
  }

  get direction(): Direction {
    return this.directions.find((one) => one === this.#direction) ?? this.#across;
  }

  set direction(direction: Direction) {
    this.#direction = direction;
  }

  turn(steps: number): void {
    const { directions } = this;
    this.#direction = directions.at((directions.indexOf(this.direction) + steps) % directions.length) ?? null;
  }

  /** Between across and down. */
  flip(): void {
    this.#direction = this.direction === this.#across ? 'S' : this.#across;
  }

  get placement(): Placement {
    return { ...this.cursor, direction: this.direction };
  }

  /** From the resting cursor. Null while there is no word to try. */
  fits(direction: Direction): boolean | null {
    const { draft, key } = this.#others;
    if (this.refusal) return null;
    return this.#letters && !whyNotPlace(draft, this.#letters, { ...this.restingCursor, direction }, key);
  }

  /** Moves the cursor, and chooses the word there. Where words cross, coming again chooses the next. */
  moveTo(cell: Cell): void {
    const words = wordsAt(this.#editor.draft, cell);
    const current = words.findIndex((word) => word.id === this.#chosenId);
    const step = isSameCell(cell, this.cursor) || current < 0 ? 1 : 0;
    this.#chosenId = words[(current + step) % words.length]?.id ?? null;
    this.#cursor = cell;
    this.isActive = true;
  }

  choose(word: SharedWord): void {
    this.putDown();
    if (word.placement) this.moveTo({ row: word.placement.row, col: word.placement.col });
    this.#chosenId = word.id;
  }

  pickUp(word: SharedWord): void {
    this.choose(word);
    this.#heldId = word.id;
    this.#direction = word.placement?.direction ?? this.#direction;
  }

  putDown(): void {
    this.#typed.clear();
    this.#heldId = null;
  }

  /** Puts the word in hand on the grid. If that is refused it says why, and the word stays in hand. */
  place(onMisfit: Exclude<OnMisfit, 'keep'> = 'refuse'): boolean {
    const { text: label, placement, held } = this;
    if (label.trim() === '') {
      messages.warn(t.form.needsWord);
      return false;
    }
    const command: EditCommand = held
      ? { type: 'place', id: held.id, placement, onMisfit }
      : { type: 'add', id: newWordId(), label, placement, onMisfit };
    if (!this.#editor.edit(command)) return false;
    messages.announce(t.placedAt({ label, where: sayPlacement(placement) }));
    this.putDown();
    this.#chosenId = command.id;
    this.#direction = null;
    return true;
  }

  /** Turns a placed word about its first letter, to the next way that fits. */
  turnPlaced(word: SharedWord): void {
    if (!isPlaced(word)) return;
    const others = withoutWord(this.#editor.draft, word.id);
    const placement = DIRECTIONS.slice(1)
      .map((_, step) => ({ ...word.placement, direction: turned(word.placement.direction, step + 1) }))
      .find((candidate) => !whyNotPlace(others, word.letters, candidate));
    if (!placement) return messages.warn(t.noOtherWay({ label: word.label }));
    if (this.#editor.edit({ type: 'place', id: word.id, placement, onMisfit: 'refuse' })) {
      messages.announce(t.placedAt({ label: word.label, where: sayPlacement(placement) }));
    }
  }
}
