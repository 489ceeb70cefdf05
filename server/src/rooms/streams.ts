import type { MemberId } from '@gridhall/shared/activities/activity';
import { range } from '@gridhall/shared/core/lists';
import type { Ack, RefusedCommand } from '@gridhall/shared/protocol/messages';
import type { AnyRefusal } from '@gridhall/shared/room/commands';

/** The command that an entry answers. It is stored with the events, so the two can never disagree. */
export interface Receipt extends Ack {
  readonly member: MemberId;
  readonly refusal?: AnyRefusal;
}

/** Commands in a row that were refused for one reason, as most are after an outage. */
interface RefusedRun {
  readonly number: number;
  /** Left out when the run is one command. */
  readonly last?: number;
  readonly refusal: AnyRefusal;
}

interface StreamRecord {
  number: number;
  readonly refused: RefusedRun[];
}

/** The key is a member and a stream, with a colon between. */
export type StoredStream = [key: string, record: StreamRecord];

/**
 * The fate of every command: how far each stream has come, and what it has had refused. Nothing is forgotten, since
 * a device can return with its outbox at any time. A stream belongs to its member, so nobody can use up another's numbers.
 */
export class Streams {
  readonly #records = new Map<MemberId, Map<string, StreamRecord>>();

  constructor(stored: readonly StoredStream[] = []) {
    for (const [key, { number, refused }] of stored) {
      const [member, stream = ''] = key.split(':');
      this.#streamsOf(Number(member)).set(stream, { number, refused: [...refused] });
    }
  }

  /** The number of the last command that was decided; 0 for a new stream. */
  reached(member: MemberId, stream: string): number {
    return this.#records.get(member)?.get(stream)?.number ?? 0;
  }

  refusedAfter(member: MemberId, stream: string, after: number): RefusedCommand[] {
    const runs = this.#records.get(member)?.get(stream)?.refused ?? [];
    // From the end, so that an answer costs the same however long the stream is.
    const first = runs.findLastIndex((run) => lastOf(run) <= after) + 1;
    return runs.slice(first).flatMap((run) => {
      const from = Math.max(run.number, after + 1);
      return range(lastOf(run) - from + 1).map((index) => ({
        stream,
        number: from + index,
        refusal: run.refusal,
      }));
    });
  }

  note({ member, stream, number, refusal }: Receipt): void {
    const streams = this.#streamsOf(member);
    let record = streams.get(stream);
    if (!record) streams.set(stream, (record = { number, refused: [] }));
    record.number = number;
    if (!refusal) return;
    const { refused } = record;
    const run = refused.at(-1);
    const continues =
      run && lastOf(run) === number - 1 && JSON.stringify(run.refusal) === JSON.stringify(refusal);
    if (continues) refused[refused.length - 1] = { number: run.number, last: number, refusal };
    else refused.push({ number, refusal });
  }

  toJSON(): StoredStream[] {
    return [...this.#records].flatMap(([member, streams]) =>
      [...streams].map(([stream, record]): StoredStream => [`${member}:${stream}`, record]),
    );
  }

  #streamsOf(member: MemberId): Map<string, StreamRecord> {
    let streams = this.#records.get(member);
    if (!streams) this.#records.set(member, (streams = new Map<string, StreamRecord>()));
    return streams;
  }
}

function lastOf({ number, last = number }: RefusedRun): number {
  return last;
}
