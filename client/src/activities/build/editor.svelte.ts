import { decideEdit, type EditCommand } from '@gridhall/shared/activities/build/edit';
import { predictBuild } from '@gridhall/shared/activities/build/predict';
import type {
  BuildTableView,
  SharedDraft,
  SharedWord,
  Change,
} from '@gridhall/shared/activities/build/types';
import type { History } from '@gridhall/shared/activities/history';
import { toLetters } from '@gridhall/shared/letters/letters';
import type { View } from '@gridhall/shared/room/view';
import { keyOf, type Letters } from '@gridhall/shared/wordsearch/draft';
import { freeIndexes } from '@gridhall/shared/wordsearch/shown-letters';
import { Unsent } from '../../device/unsent.svelte';
import { sendEdit } from '../../editing/send-edit';
import { newSecret } from '../../headless/secret';
import { buildText as t } from '../../i18n/generated/build';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { messages } from '../../ui/messages.svelte';
import { sayRefusal } from './wording';

export type Panel = 'words' | 'space' | 'settings' | 'print';

/** The shared draft as this member sees it, and the way to change it. */
export class Editor {
  readonly room: RoomState;
  readonly table: BuildTableView;
  readonly draft: SharedDraft;
  readonly history: History<Change>;
  readonly key: Letters;
  /** How many cells no word, and no imported letter, fills. */
  readonly blanks: number;
  /** Says so if the secret message is too long for those. */
  readonly messageProblem: string | null;
  /** In a crossword, the placed words that have no clue. */
  readonly clueless: readonly SharedWord[];
  readonly #view: () => View<'build'>;

  showsKey = $state(true);
  isPainting = $state(false);
  /** The panel that is open as a dialog. */
  panel = $state<Panel | null>(null);
  /** Set while a list is being brought in, to what was pasted or dropped. */
  importing = $state.raw<{ text?: string; file?: File | undefined } | null>(null);
  /** The word whose dialog is open. */
  editedId = $state<string | null>(null);
  /** Cells that a panel is pointing at. */
  litIndexes = $state.raw<readonly number[]>([]);

  constructor(room: RoomState) {
    this.room = room;
    this.#view = followActivity(room, 'build', predictBuild);
    this.table = $derived(this.#view().table.view);
    this.draft = $derived(this.table.draft);
    this.history = $derived(this.#view().seat.view.history);
    this.key = $derived(keyOf(this.draft));
    this.blanks = $derived(freeIndexes(this.draft).length);
    this.clueless = $derived(
      this.draft.words.filter(({ clue, placement }) => this.draft.isCrossword && placement && !clue),
    );
    this.messageProblem = $derived.by(() => {
      const { length } = toLetters(this.draft.message, this.draft);
      return !this.draft.isCrossword && length > 0 && length > this.blanks
        ? t.settings.messageWaits({ letters: length, blanks: this.blanks })
        : null;
    });
  }

  /** Text that is kept for this member and this draft until it is used. */
  unsent<Value>(name: string, blank: Value): Unsent<Value> {
    const { room, table, seat } = this.#view();
    return new Unsent(`${room.code}:${table.round}:${seat.member}:${name}`, blank);
  }

  word(id: string | null): SharedWord | null {
    return this.draft.words.find((word) => word.id === id) ?? null;
  }

  /** Sends an edit, unless this screen can tell that it would be refused. Returns whether it was sent. */
  edit(command: EditCommand): boolean {
    const decision = decideEdit(this, command, this.room.me.id);
    const fittedHere = 'onMisfit' in command && command.onMisfit === 'refuse';
    const sent: EditCommand = fittedHere ? { ...command, onMisfit: 'keep' } : command;
    return sendEdit(this.room, this.#view(), sent, decision.ok ? null : sayRefusal(decision.refusal));
  }

  /** Opens the list editor on what was typed as one word, if it looks like several or has an annotation. */
  offersAsList(text: string): boolean {
    const isList = /[,;([/，、]/.test(text);
    if (isList) this.importing = { text };
    return isList;
  }

  remove(word: SharedWord): void {
    if (this.edit({ type: 'remove', ids: [word.id] })) messages.say(t.removed({ label: word.label }));
  }
}

export function newWordId(): string {
  return newSecret(6);
}
