import { dequal } from 'dequal/lite';
import { rulesOf } from '../../activities/rules';
import { seededRandom } from '../../core/seeded';
import { advance } from '../advance';
import { decideRoom } from '../decide';
import { admit, openRoom } from '../door';
import { evolveRoom, type RoomEvent } from '../events';
import { newsOf, seatsTouched } from '../news';
import { attendance, deadlinesOf, jobsAt, meetDeadline, notify } from '../notices';
import { tableAt, tableOf, UNOPENED_ROOM } from '../state';
import { oversees, roomPart, seatPart, shownTable, tablePart } from '../viewing';

/** A room's rules with no server round them. Member 0 is its host. */
export class RoomDriver {
  room = UNOPENED_ROOM;
  now = 1_000_000;
  cues: any[] = [];
  readonly random = seededRandom('driver');

  constructor(activity: any, setup: unknown = {}, members = 2) {
    const opened = openRoom('KQ7M4X', { seatHash: 'seat0', activity, setup }, this);
    if (!opened.ok) throw new Error(JSON.stringify(opened.refusal));
    this.apply(opened.value);
    for (let member = 0; member < members; member++) this.knock(`seat${member}`);
  }

  /** Through JSON, as the log is, so that a fact which wouldn't survive storage fails a test. */
  apply(decided: readonly RoomEvent[]) {
    const before = this.room;
    const { events } = advance(before, decided);
    this.room = JSON.parse(JSON.stringify(events)).reduce(evolveRoom, before);
    const news = newsOf(this.room, events);
    this.cues = [...news.tables.values()].flatMap((table) => table.cues);
    const touched = seatsTouched(news);
    const isConcerned = (id: number) =>
      news.everything ||
      touched.members.includes(id) ||
      touched.tables.includes(shownTable(this.room, id)) ||
      (touched.overseers && oversees(this.room, id));
    // The server works out only the seats that the news touches, so any other would be left with a stale view.
    for (const { id, removed } of this.room.members) {
      if (removed || isConcerned(id)) continue;
      const message = `Seat ${id} changed, but isn't touched by ${JSON.stringify(events).slice(0, 200)}`;
      if (!dequal(seatPart(this.room, id), seatPart(before, id))) throw new Error(message);
    }
  }

  /** The member seated, or the refusal. */
  knock(seatHash: string, mustExist = false, more = {}): any {
    const admission = admit(this.room, { seatHash, mustExist, code: this.room.code, ...more }, this);
    if (!admission.ok) return admission.refusal;
    this.apply(admission.value.events);
    return admission.value.member;
  }

  leave(member: number) {
    this.apply(attendance(this.room, { type: 'left', member }, this));
  }

  /** The refusal, or null. */
  send(member: number, command: unknown): any {
    const decision = decideRoom(this.room, member, command, this);
    if (!decision.ok) return decision.refusal;
    this.apply(decision.value);
    return null;
  }

  play(member: number, command: unknown) {
    return this.send(member, { type: 'play', round: tableOf(this.room, member).round.number, command });
  }

  start(member: number, activity: string, setup: unknown = {}) {
    return this.send(member, {
      type: 'start',
      after: tableOf(this.room, member).round.number,
      activity,
      setup,
    });
  }

  /** Does the jobs that are owed now, and gives a way to hand in their results. */
  work() {
    const done = this.room.tables.flatMap(jobsAt).map((job) => ({
      ...job,
      result: rulesOf(job.activity).work!(job.input, () => {}),
    }));
    return () => {
      for (const { table, id, result } of done)
        this.apply(notify(this.room, table, { type: 'job-done', id, result }, this));
    };
  }

  /** Lets time pass, with every job done and every deadline on the way met. */
  wait(milliseconds: number) {
    const end = this.now + milliseconds;
    for (let turns = 0; turns < 10_000; turns++) {
      const [due] = deadlinesOf(this.room);
      if (this.room.tables.flatMap(jobsAt).length > 0) this.work()();
      else if (!due || due.at > end) return void (this.now = end);
      else {
        this.now = Math.max(this.now, due.at);
        this.apply(meetDeadline(this.room, due, this));
      }
    }
    throw new Error('A job or a deadline is never done with.');
  }

  view(member = 0): any {
    return {
      room: roomPart(this.room),
      table: tablePart(tableAt(this.room, shownTable(this.room, member))),
      seat: seatPart(this.room, member),
    };
  }
}
