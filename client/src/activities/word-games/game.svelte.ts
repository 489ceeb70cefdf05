import type { MemberId } from '@gridhall/shared/activities/activity';
import type { FindView, SeatFinds, TableFinds } from '@gridhall/shared/activities/word-games/find-views';
import type { Score } from '@gridhall/shared/activities/word-games/finding';
import type { PuzzleSettings, RoundSettings } from '@gridhall/shared/activities/word-games/schemas';
import type { EntrantView, LobbyView } from '@gridhall/shared/activities/word-games/views';
import { itemAt } from '@gridhall/shared/core/lists';
import { COLOURS } from '@gridhall/shared/room/profile';
import type { ThemeLanguage } from '@gridhall/shared/themes/ids';
import type { ThemeTitle } from '@gridhall/shared/themes/titles';
import { untrack } from 'svelte';
import { listed } from '../../i18n/formats';
import { castOf, type Cast } from '../../room/cast';
import type { RoomState } from '../../room/room-state.svelte';
import { cssColour } from '../../ui/colours';

type WordTable = LobbyView<RoundSettings & Partial<PuzzleSettings>> & { readonly phase: string };
type FindingTable = LobbyView<PuzzleSettings> &
  TableFinds & { readonly phase: string; readonly course: { readonly list: readonly unknown[] } | null };
type Follow<Table, Seat> = () => {
  readonly table: { readonly view: Table };
  readonly seat: { readonly view: Seat };
};

/** A word game as this member sees it: the table's view and their own, put together. */
export class WordGame<Table extends WordTable = WordTable, Seat extends EntrantView = EntrantView> {
  readonly room: RoomState;
  readonly table: Table;
  readonly seat: Seat;
  readonly title: string;
  readonly cast: Cast;
  readonly hasCompany: boolean;

  constructor(room: RoomState, view: Follow<Table, Seat>, untitled: () => string) {
    this.room = room;
    this.table = $derived(view().table.view);
    this.seat = $derived(view().seat.view);
    this.title = $derived(this.table.source.title || untitled());
    const bots = $derived(this.table.settings.bots);
    this.cast = $derived(castOf(room, bots ?? []));
    this.hasCompany = $derived(
      room.classroom?.phase !== 'homework' && room.seated.length + (bots?.length ?? 0) > 1,
    );
  }

  /** Empty outside the lobby. */
  themesIn(language: ThemeLanguage): ThemeTitle[] {
    return [this.table.themes, this.table.moreThemes].flatMap((titles) => titles?.[language] ?? []);
  }

  namesOf(members: readonly MemberId[]): string {
    return listed(members.map((member) => this.cast(member).name));
  }
}

/** The same for a game whose words are found in a grid. */
export class FindingGame<
  Table extends FindingTable = FindingTable,
  Seat extends EntrantView & SeatFinds = EntrantView & SeatFinds,
> extends WordGame<Table, Seat> {
  /** The words that the server has crossed off this member's list, and any bonus words. */
  readonly finds: readonly FindView[];
  /** Whether it is worth saying who found a word. */
  readonly showsFinders: boolean;

  constructor(room: RoomState, view: Follow<Table, Seat>, untitled: () => string) {
    super(room, view, untitled);
    this.finds = $derived.by(() => {
      const { table, seat } = this;
      if (table.settings.mode === 'own') return seat.finds;
      // Without live standings, the table's finds name nobody.
      return table.finds.map((find) => (find.by.length > 0 ? find : (findOf(seat.finds, find.word) ?? find)));
    });
    this.showsFinders = $derived(this.hasCompany && this.table.settings.mode !== 'own');
    // The results come a moment after the last word, by when a phone may be locked or its tab closed.
    $effect(() => {
      if (room.solo && this.foundCount === this.wordCount && this.finds.some(({ isGiven }) => !isGiven))
        untrack(() => room.solo?.keepStreak());
    });
  }

  get wordCount(): number {
    return this.table.course?.list.length ?? 0;
  }

  /** How many of the listed words are crossed off. */
  get foundCount(): number {
    return this.finds.length;
  }

  /** Those who take part, with what they have found, in the order of joining. None without live standings. */
  get scores(): readonly Score[] {
    return this.table.scores;
  }

  /** Its finder's colour on a shared list; alone, each word has a colour of its own. */
  colourOf({ word, by: [finder] }: FindView): string {
    if (!this.showsFinders) return cssColour(itemAt(COLOURS, word % COLOURS.length));
    return finder === undefined ? 'var(--slate)' : cssColour(this.cast(finder).look.colour);
  }
}

export function findOf(finds: readonly FindView[], word: number): FindView | undefined {
  return finds.find((find) => find.word === word);
}
