import { itemsOnArrival } from '@gridhall/shared/activities/race/modes/scramble/foresight';
import { STEP_SLACK } from '@gridhall/shared/activities/race/modes/scramble/pace';
import { gemPointsAt, stepMsOf } from '@gridhall/shared/activities/race/modes/scramble/powers';
import { tricksText as t } from '../../../../i18n/generated/tricks';
import { playSound } from '../../../../ui/sounds';
import { isForBoard } from '../../../../traps/steering';
import { Play, type ItemsInSight, type News } from '../play';
import DropButton from './DropButton.svelte';
import TrickMarks from './TrickMarks.svelte';

export class ScramblePlay extends Play {
  override readonly parts = this.runner.table.tricks ? { Marks: TrickMarks, Side: DropButton } : {};
  override readonly repeats = true;
  override readonly hasFinishButton = false;

  /** As they will be when a step made now reaches the server. */
  override itemsAt(now: number): ItemsInSight {
    return itemsOnArrival(this.runner.table, this.runner.arrival(now), this.at(), this.runner.own?.member);
  }

  /** Past what the server would take in one bunch, the token waits here rather than be pulled back. */
  override pace(): number | null {
    const { room, table } = this.runner;
    return room.session.pendingCount > STEP_SLACK
      ? null
      : stepMsOf(table.tricks, room.me.id, this.runner.arrival());
  }

  override gemPoints(now: number): number {
    return gemPointsAt(this.runner.table.tricks?.doubleFrom, this.runner.arrival(now));
  }

  override namesAt(cell: number): string[] {
    const { traps = [], gift } = this.runner.table.tricks ?? {};
    const trap = traps.find((one) => one.cell === cell);
    return [
      ...(trap ? [this.runner.cast(trap.by).isMe ? t.ownTrap : t.rivalTrap] : []),
      ...(gift?.cell === cell ? [t.gift] : []),
    ];
  }

  override help(): string {
    return this.runner.table.tricks ? t.help : '';
  }

  override urgentNews(): News | null {
    const { trick, cast } = this.runner;
    if (!trick) return null;
    const { type, member, by, power } = trick;
    if (power) return { text: t.powers[power], tone: 'item' };
    const name = cast(cast(member).isMe ? (by ?? member) : member).short;
    if (type === 'shielded')
      return cast(member).isMe ? { text: t.saved, tone: 'item' } : { text: t.blocked({ name }) };
    return cast(member).isMe
      ? { text: t.slipped({ name }), tone: 'trap' }
      : { text: t.caught({ name }), tone: 'item' };
  }

  override onKey(event: KeyboardEvent): void {
    if (event.key !== ' ' || event.repeat || !isForBoard(event)) return;
    event.preventDefault();
    this.drop();
  }

  drop(): void {
    const { own, table, room } = this.runner;
    const board = this.runner.boardInPlay();
    if (
      !board ||
      !own?.trapsHeld ||
      board.tiles[own.at] === 'trap' ||
      table.tricks?.traps.some(({ cell }) => cell === own.at)
    )
      return;
    room.session.play({ type: 'drop' });
    playSound('drop');
  }
}
