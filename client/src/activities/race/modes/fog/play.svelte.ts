import { destination, type Move } from '@gridhall/shared/traps/board';
import { neighboursOf } from '@gridhall/shared/grid/neighbours';
import { raceText as t } from '../../../../i18n/generated/race';
import { messages } from '../../../../ui/messages.svelte';
import { sayPlace } from '../../../../traps/bearings';
import { Play, type News, type Press } from '../play';
import FlagButton from './FlagButton.svelte';
import FogMarks from './FogMarks.svelte';

/** Walking among hidden traps, with numbers to read and flags to plant. */
export class FogPlay extends Play {
  override readonly parts = { Marks: FogMarks, Corner: FlagButton };
  override readonly hasLongHints = true;
  /** Taps and arrows plant and lift flags rather than walk, until it is switched off. */
  isFlagging = $state(false);

  /** A number that is 0 clears the mist all round it. */
  readonly #clear = $derived.by(() => {
    const visited = Object.entries(this.runner.own?.survey?.counts ?? {}).flatMap(([cell, count]) => [
      Number(cell),
      ...(count === 0 ? neighboursOf(this.course.board.size, Number(cell)) : []),
    ]);
    return [...visited, ...this.itemsAt(0).items];
  });

  /** The numbers already show where one has been. */
  override route(): null {
    return null;
  }

  override isMisty(cell: number): boolean {
    return !this.#clear.includes(cell);
  }

  override namesAt(cell: number): string[] {
    const { own } = this.runner;
    const traps = own?.survey?.counts[cell];
    return [
      ...(traps === undefined ? [] : [t.trapsAround({ traps })]),
      ...(own?.flags.includes(cell) ? [t.fog.flagged] : []),
    ];
  }

  override help(): string {
    return t.fog.help;
  }

  override urgentNews(): News | null {
    return this.isFlagging ? { text: t.fog.flagHelp } : null;
  }

  override hint(): string {
    return t.hints[this.runner.own?.flags.length ? 'unflag' : 'fog'];
  }

  override press(move: Move, press: Press = {}): void {
    if (!this.isFlagging && !press.isShifted) return super.press(move, press);
    const [board, at] = [this.runner.boardInPlay(), this.at()];
    const cell = board && at !== null ? destination(board, at, move) : null;
    if (cell !== null) this.#toggleFlag(cell);
  }

  override tap(cell: number, move: Move | undefined): void {
    if (move && !this.isFlagging) this.press(move);
    else this.#toggleFlag(cell);
  }

  #toggleFlag(cell: number): void {
    const { own, room } = this.runner;
    const board = this.runner.boardInPlay();
    if (!board || !own?.survey || cell in own.survey.counts || board.tiles[cell] !== 'empty') return;
    const flagged = !own.flags.includes(cell);
    room.session.play({ type: 'flag', cell, flagged });
    this.runner.outcome = null;
    messages.announce(`${sayPlace(board, cell)}: ${flagged ? t.fog.flagged : t.fog.unflagged}`);
  }
}
