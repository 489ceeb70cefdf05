import type { AddressedCue, MemberId } from '@gridhall/shared/activities/activity';
import type { Ack, RefusedCommand } from '@gridhall/shared/protocol/messages';
import type { Patch } from '@gridhall/shared/protocol/patch';
import type { Connection } from './ports';

export interface Answers {
  readonly acks: readonly Ack[];
  readonly refused: readonly RefusedCommand[];
}

export const NO_ANSWERS: Answers = { acks: [], refused: [] };

/** What one commit means to a table, encoded once however many are watching. It sends each of them a `Frame`. */
export class FrameEncoder {
  readonly #now: number;
  readonly #operations: string;
  readonly #cues: readonly AddressedCue[];
  readonly #tableCues: string;
  readonly #addressees: ReadonlySet<MemberId | 'table'>;
  /** Those for whom there is nothing of their own. */
  readonly #onlookers: Connection[] = [];

  constructor(now: number, patch: Patch, cues: readonly AddressedCue[]) {
    this.#now = now;
    this.#operations = itemsOf(patch);
    this.#cues = cues;
    this.#tableCues = this.#cuesFor('table');
    this.#addressees = new Set(cues.map(({ to }) => to));
  }

  /** Adds what is for one member's eyes alone. If there is none, they are told at `finish`. */
  tell(connection: Connection, member: MemberId, ownPatch: Patch, answers: Answers): void {
    const isAddressee = this.#addressees.has(member);
    if (ownPatch.length === 0 && answers.acks.length === 0 && !isAddressee) {
      this.#onlookers.push(connection);
      return;
    }
    const cues = isAddressee ? this.#cuesFor(member) : this.#tableCues;
    connection.sendJson('frame', this.#frame(itemsOf(ownPatch), cues, answers));
  }

  finish(): void {
    if (!this.#operations && !this.#tableCues) return;
    const frame = this.#frame('', this.#tableCues, NO_ANSWERS);
    for (const connection of this.#onlookers) connection.sendJson('frame', frame);
  }

  #cuesFor(reader: MemberId | 'table'): string {
    return itemsOf(this.#cues.filter(({ to }) => to === 'table' || to === reader).map(({ cue }) => cue));
  }

  #frame(ownOperations: string, cues: string, { acks, refused }: Answers): string {
    const comma = this.#operations && ownOperations ? ',' : '';
    const lists = field('acks', itemsOf(acks)) + field('refused', itemsOf(refused)) + field('cues', cues);
    return `{"now":${this.#now},"patch":[${this.#operations}${comma}${ownOperations}]${lists}}`;
  }
}

/** A list's JSON without its brackets. */
function itemsOf(list: readonly unknown[]): string {
  return list.length === 0 ? '' : JSON.stringify(list).slice(1, -1);
}

function field(name: string, items: string): string {
  return items && `,"${name}":[${items}]`;
}
