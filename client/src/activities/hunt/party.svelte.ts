import type { MemberId } from '@gridhall/shared/activities/activity';
import { lettersAlong, type Line } from '@gridhall/shared/activities/hunt/line';
import { predictHunt } from '@gridhall/shared/activities/hunt/predict';
import type { Score } from '@gridhall/shared/activities/hunt/types';
import type {
  FindView,
  HintView,
  HuntSeatView,
  HuntTableView,
} from '@gridhall/shared/activities/hunt/view-types';
import { itemAt } from '@gridhall/shared/core/lists';
import { shownLetter } from '@gridhall/shared/letters/letters';
import { COLOURS } from '@gridhall/shared/room/profile';
import type { View } from '@gridhall/shared/room/view';
import { listed } from '../../i18n/formats';
import { huntText } from '../../i18n/generated/hunt';
import { castOf, type Cast } from '../../room/cast';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { cssColour } from '../../ui/colours';
import { Marks } from './marks.svelte';
import { waitingFinds } from './waiting-finds';

/** The hunt as this member sees it: the table's view and their own, put together. */
export class Party {
  readonly room: RoomState;
  readonly table: HuntTableView;
  readonly seat: HuntSeatView;
  readonly title: string;
  readonly cast: Cast;
  readonly marks: Marks;
  /** The words that the server has crossed off this member's list, and any bonus words. */
  readonly finds: readonly FindView[];
  /** This member's lines that the server has yet to judge, and the listed words that they spell. */
  readonly pending: readonly Line[];
  readonly waiting: readonly FindView[];
  /** The finds, and those that wait. */
  readonly crossedOff: readonly FindView[];
  /** How many of those are on the list. */
  readonly foundCount: number;
  /** The hints for words that are still to be found. */
  readonly hints: readonly HintView[];
  /** Those who take part, with what they have found, in the order of joining. None without live standings. */
  readonly scores: readonly Score[];
  readonly hasCompany: boolean;
  /** Whether it is worth saying who found a word. */
  readonly showsFinders: boolean;
  readonly #view: () => View<'hunt'>;

  constructor(room: RoomState) {
    this.room = room;
    this.#view = followActivity(room, 'hunt', predictHunt);
    this.table = $derived(this.#view().table.view);
    this.seat = $derived(this.#view().seat.view);
    this.title = $derived(this.table.source.title || huntText.untitled);
    this.finds = $derived.by(() => {
      const { table, seat } = this;
      if (table.settings.mode === 'own') return seat.finds;
      // Without live standings, the table's finds name nobody.
      return table.finds.map((find) => (find.by.length > 0 ? find : (findOf(seat.finds, find.word) ?? find)));
    });
    const bots = $derived(this.table.settings.bots);
    this.cast = $derived(castOf(room, bots));
    this.marks = new Marks(room);
    this.pending = $derived(this.table.phase === 'hunting' ? [...this.marks.held, ...this.seat.pending] : []);
    this.waiting = $derived(
      this.table.course ? waitingFinds(this.table.course, this.finds, this.pending, room.me.id) : [],
    );
    this.crossedOff = $derived([...this.finds, ...this.waiting]);
    this.foundCount = $derived(this.crossedOff.filter(({ word }) => !this.isBonus(word)).length);
    this.hints = $derived(
      (this.table.settings.mode === 'together' ? this.table : this.seat).hints.filter(
        ({ word }) => !findOf(this.crossedOff, word),
      ),
    );
    this.scores = $derived(
      this.table.scores.map((score) =>
        score.member === room.me.id ? { ...score, found: score.found + this.waiting.length } : score,
      ),
    );
    this.hasCompany = $derived(room.seated.length + bots.length > 1);
    this.showsFinders = $derived(this.hasCompany && this.table.settings.mode !== 'own');
  }

  mark(line: Line): void {
    const { course } = this.table;
    const [find] = course ? waitingFinds(course, this.crossedOff, [line], this.room.me.id) : [];
    this.marks.send(line, find ? this.cased(find.label) : this.spell(line));
  }

  isBonus(word: number): boolean {
    return word >= (this.table.course?.list.length ?? 0);
  }

  /** Its finder's colour on a shared list; alone, each word has a colour of its own. */
  colourOf({ word, by: [finder] }: FindView): string {
    if (!this.showsFinders) return cssColour(itemAt(COLOURS, word % COLOURS.length));
    return finder === undefined ? 'var(--slate)' : cssColour(this.cast(finder).look.colour);
  }

  namesOf(members: readonly MemberId[]): string {
    return listed(members.map((member) => this.cast(member).name));
  }

  /** A label in the case of the grid's letters. */
  cased(label: string): string {
    const { course } = this.table;
    return course ? shownLetter(label.toLocaleUpperCase(course.language), course) : label;
  }

  spell(line: Line): string {
    const { course } = this.table;
    if (!course) return '';
    return (lettersAlong(course, line) ?? []).map((letter) => shownLetter(letter, course)).join('');
  }
}

export function findOf(finds: readonly FindView[], word: number): FindView | undefined {
  return finds.find((find) => find.word === word);
}
