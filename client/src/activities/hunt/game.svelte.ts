import { lettersAlong, type Line } from '@gridhall/shared/activities/hunt/line';
import { predictHunt } from '@gridhall/shared/activities/hunt/predict';
import type { HintView, HuntSeatView, HuntTableView } from '@gridhall/shared/activities/hunt/view-types';
import type { FindView } from '@gridhall/shared/activities/word-games/find-views';
import type { Score } from '@gridhall/shared/activities/word-games/finding';
import { range } from '@gridhall/shared/core/lists';
import { shownLetter } from '@gridhall/shared/letters/letters';
import { huntText } from '../../i18n/generated/hunt';
import { followActivity } from '../../room/follow-activity';
import type { RoomState } from '../../room/room-state.svelte';
import { FindingGame, findOf } from '../word-games/game.svelte';
import { Marks } from './marks.svelte';
import { waitingFinds } from './waiting-finds';

/** The hunt as this member sees it. */
export class HuntGame extends FindingGame<HuntTableView, HuntSeatView> {
  readonly marks: Marks;
  /** This member's lines that the server has yet to judge, and the listed words that they spell. */
  readonly pending: readonly Line[];
  readonly waiting: readonly FindView[];
  /** The finds, and those that wait. */
  readonly crossedOff: readonly FindView[];
  /** The hints for words that are still to be found. */
  readonly hints: readonly HintView[];
  /** The word that the member has picked from the list, for a hint or to look for. */
  picked = $state<number | null>(null);
  /** Where a find counts only for its clue, the word that is being looked for. */
  readonly sought: number | null;

  constructor(room: RoomState) {
    super(room, followActivity(room, 'hunt', predictHunt), () => huntText.untitled);
    this.marks = new Marks(room);
    this.pending = $derived(this.table.phase === 'hunting' ? [...this.marks.held, ...this.seat.pending] : []);
    this.waiting = $derived(
      this.table.course ? waitingFinds(this.table.course, this.finds, this.pending, room.me.id) : [],
    );
    this.crossedOff = $derived([...this.finds, ...this.waiting]);
    this.hints = $derived(
      (this.table.settings.mode === 'together' ? this.table : this.seat).hints.filter(
        ({ word }) => !findOf(this.crossedOff, word),
      ),
    );
    this.sought = $derived.by(() => {
      const { settings, course } = this.table;
      const left = range(this.wordCount).filter(
        (word) => course?.list[word]?.isClue && !findOf(this.finds, word),
      );
      return settings.list === 'matched'
        ? (left.find((word) => word >= (this.picked ?? 0)) ?? left[0] ?? null)
        : null;
    });
  }

  override get foundCount(): number {
    return this.crossedOff.filter(({ word }) => !this.isBonus(word)).length;
  }

  override get scores(): readonly Score[] {
    return this.table.scores.map((score) =>
      score.member === this.room.me.id ? { ...score, found: score.found + this.waiting.length } : score,
    );
  }

  mark(line: Line): void {
    const { course } = this.table;
    const [find] = course ? waitingFinds(course, this.crossedOff, [line], this.room.me.id) : [];
    this.marks.send(line, this.sought, find ? this.cased(find.label) : this.spell(line));
  }

  isBonus(word: number): boolean {
    return word >= this.wordCount;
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
