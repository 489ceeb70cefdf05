import { waysTo, CAUTION } from '@gridhall/shared/activities/race/bots/ways';
import { whyNotHide } from '@gridhall/shared/activities/race/modes/ambush/hiding';
import { cellAt } from '@gridhall/shared/grid/cell';
import { destination, type Move } from '@gridhall/shared/traps/board';
import { sayCell } from '../../../../i18n/formats';
import { ambushText as t } from '../../../../i18n/generated/ambush';
import { messages } from '../../../../ui/messages.svelte';
import { playSound } from '../../../../ui/sounds';
import { isForBoard } from '../../../../traps/steering';
import ChangePlan from '../ChangePlan.svelte';
import type { News } from '../play';
import { WrittenPlay } from '../written-play';
import AmbushForm from './AmbushForm.svelte';
import AmbushMarks from './AmbushMarks.svelte';

/** A hurried thumb's second tap would lift the trap that its first one hid. */
const SECOND_TAP_MS = 400;

export type Tool = 'route' | 'traps';

/** One draws a route, and then hides traps. A keyboard picks a trap's cell with a cursor. */
export class AmbushPlay extends WrittenPlay {
  override readonly parts = { Marks: AmbushMarks, Form: AmbushForm, Finished: ChangePlan };
  override readonly hasPad = false;
  tool = $state<Tool>('route');
  /** Null until an arrow has been pressed. */
  aim = $state<number | null>(null);
  #problem = $state('');
  #lastTap = { cell: -1, at: 0 };

  get traps(): readonly number[] {
    return this.runner.own?.traps ?? [];
  }

  get trapsLeft(): number {
    return Math.max(0, (this.runner.table.trapsEach ?? 0) - this.traps.length);
  }

  get #stepsLeft(): number {
    return (this.course.budget ?? 0) - this.planner.route.length;
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.aim = null;
    this.#problem = '';
    this.runner.outcome = null;
  }

  /** What the main button and Enter do. Nobody should be ready with traps in hand only for not having seen them. */
  goOn(): void {
    if (this.tool === 'route' && this.trapsLeft > 0) this.choose('traps');
    else if (this.planner.route === '') this.choose('route');
    else this.planner.send(true);
  }

  /** The last step, or the last trap while traps are being hidden. */
  takeBack(): void {
    if (this.tool === 'route') this.planner.takeBack();
    else this.planner.send(false, this.traps.slice(0, -1));
  }

  override cursor(): number | null {
    return this.aim ?? this.at();
  }

  override namesAt(cell: number): string[] {
    return this.traps.includes(cell) ? [t.yourTrap] : [];
  }

  override help(): string {
    return t.help;
  }

  override urgentNews(): News | null {
    return this.#problem ? { text: this.#problem, tone: 'problem' } : null;
  }

  override hint(): string {
    if (this.tool === 'traps') return this.aim === null ? t.hints.traps : t.hints.aiming;
    return this.#stepsLeft === 0 ? t.hints.full : t.hints.route;
  }

  override press(move: Move): void {
    if (this.tool === 'route') return super.press(move);
    const { board, start } = this.course;
    const from = this.aim ?? start;
    this.aim = destination({ ...board, tiles: board.tiles.map(() => 'empty') }, from, move) ?? from;
    this.#problem = '';
  }

  /** A tap on a far cell walks there, round the fires, as far as the steps allow. */
  override tap(cell: number, move: Move | undefined): void {
    if (!this.planner.isOpen()) return;
    if (this.tool === 'traps') {
      const isSecondTap = cell === this.#lastTap.cell && performance.now() - this.#lastTap.at < SECOND_TAP_MS;
      this.#lastTap = { cell, at: performance.now() };
      return isSecondTap ? undefined : this.#toggleTrap(cell);
    }
    if (move) return this.press(move);
    const ways = waysTo(this.course.board, cell, CAUTION.timid);
    let way = '';
    for (let exit = ways.exitsFrom(this.planner.end)[0]; exit; exit = ways.exitsFrom(exit.to)[0])
      way += exit.move;
    if (way === '' || this.#stepsLeft === 0) return;
    this.planner.write(this.planner.route + way.slice(0, this.#stepsLeft));
    playSound('step');
  }

  override onKey(event: KeyboardEvent): void {
    if (!isForBoard(event) || event.ctrlKey || event.metaKey || !this.planner.isOpen()) return;
    if (event.key === 'Backspace') this.takeBack();
    if (event.key.toLowerCase() === 't') this.choose(this.tool === 'route' ? 'traps' : 'route');
    if (event.key === 'Enter') this.goOn();
    if (event.key !== ' ' || this.aim === null) return;
    event.preventDefault();
    this.#toggleTrap(this.aim);
  }

  /** With none left in hand, the oldest moves. */
  #toggleTrap(cell: number): void {
    const refusal = whyNotHide(this.course, cell);
    this.#problem = refusal ? (refusal.code === 'trap-near-start' ? t.nearStart : t.noPlace) : '';
    if (refusal) return;
    const isLifted = this.traps.includes(cell);
    const others = this.traps.filter((other) => other !== cell);
    this.planner.send(false, isLifted ? others : [...others.slice(this.trapsLeft > 0 ? 0 : 1), cell]);
    playSound('drop');
    messages.announce((isLifted ? t.lifted : t.hid)({ cell: sayCell(cellAt(this.course.board.size, cell)) }));
  }
}
