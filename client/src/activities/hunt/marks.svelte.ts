import type { HuntCommand } from '@gridhall/shared/activities/hunt/commands';
import type { Line } from '@gridhall/shared/activities/hunt/line';
import type { AnyRefusal, RoomCommand } from '@gridhall/shared/room/commands';
import { listed } from '../../i18n/formats';
import { huntText } from '../../i18n/generated/hunt';
import type { RoomState } from '../../room/room-state.svelte';

interface HeldMark {
  readonly round: number;
  readonly line: Line;
}

function keyOf({ row, col, direction, length }: Line): string {
  return [row, col, direction, length].join();
}

/** Sends a member's marks, and sees that each is judged, or that they hear it came too late. */
export class Marks {
  readonly #room: RoomState;
  /** What each line spelled. Its grid may be gone by the time that it is refused. */
  readonly #names: Record<string, string> = {};
  #held = $state.raw<readonly HeldMark[]>([]);

  constructor(room: RoomState) {
    this.#room = room;
  }

  /** The lines that the server has asked to have later. */
  get held(): Line[] {
    return this.#held.filter(({ round }) => round === this.#room.view.table.round).map(({ line }) => line);
  }

  send(line: Line, word: number | null, name: string): void {
    this.#names[keyOf(line)] = name;
    this.#room.session.play({ type: 'mark', line, ...(word !== null && { word }) });
  }

  /** Returns a way to stop. */
  listen(): () => void {
    const stops = [
      this.#room.session.on({ refused: (refusal, sent) => this.#onRefused(refusal, sent) }),
      this.#room.lateMoves.describeWith((commands) => this.#describeLate(commands as HuntCommand[])),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** Marks made offline arrive all at once, like a script's, and none of them may be lost. */
  #onRefused(refusal: AnyRefusal, sent: RoomCommand): void {
    if (refusal.code !== 'slow-down' || sent.type !== 'play') return;
    const command = sent.command as HuntCommand;
    if (command.type !== 'mark') return;
    const mark = { round: sent.round, line: command.line };
    this.#held = [...this.#held, mark];
    // It is sent even if its round has ended by then, since the refusal is what tells the member.
    setTimeout(() => {
      this.#room.session.send(sent);
      this.#held = this.#held.filter((one) => one !== mark);
    }, refusal.waitMs);
  }

  /** Null after a reload, when the names are no longer known. */
  #describeLate(commands: readonly HuntCommand[]): string | null {
    const lines = commands.flatMap((command) => (command.type === 'mark' ? command.line : []));
    const names = lines.flatMap((line) => this.#names[keyOf(line)] ?? []);
    if (names.length === 0 || names.length < lines.length) return null;
    return huntText.tooLate({ marks: names.length, names: listed(names) });
  }
}
