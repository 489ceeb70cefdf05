import type { MemberId } from '@gridhall/shared/activities/activity';
import { itemAt } from '@gridhall/shared/core/lists';
import type { Ack, Presence, RefusedCommand } from '@gridhall/shared/protocol/messages';
import { Packer } from '@gridhall/shared/protocol/packing';
import { diff, type Patch } from '@gridhall/shared/protocol/patch';
import type { Roll } from '@gridhall/shared/room/class/sitting/state';
import { isClass } from '@gridhall/shared/room/class/state';
import { companyOf } from '@gridhall/shared/room/class/views/company';
import type { RoomEvent } from '@gridhall/shared/room/events';
import { newsOf, seatsTouched, type News } from '@gridhall/shared/room/news';
import type { Room, TableId } from '@gridhall/shared/room/state';
import type { MemberView } from '@gridhall/shared/room/view';
import { oversees, seatPart, shownPresence, shownTable } from '@gridhall/shared/room/viewing';
import { frameEncoder, NO_ANSWERS, type Answers, type FrameEncoder } from './frame-encoder';
import type { LogEntry, RoomAndStreams } from './records';
import { NO_ROOM_PATCHES, SharedViews, type RoomPatches } from './shared-views';
import { Streams } from './streams';
import { newFeedFor, suits, Watchers, type Feed, type Guest, type Watcher } from './watchers';

/** One commit, as it is being told. */
interface Telling {
  readonly now: number;
  readonly news: News;
  readonly roomPatches: RoomPatches;
  /** Those who may have something of their own to be told. The rest are onlookers. */
  readonly concerned: Set<Watcher>;
}

const NO_PATCH: Patch = [];

/** Tells guests what they may see. It is only ever given what has been committed, so it can leak nothing else. */
export class Audience {
  /** In a sitting: its pupils' names, which are shown and never stored. They go out with the next news. */
  names: Roll['names'] = {};
  #room: Room;
  readonly #streams: Streams;
  readonly #watchers = new Watchers();
  readonly #views: SharedViews;

  constructor({ room, streams }: RoomAndStreams) {
    this.#room = room;
    this.#streams = new Streams(streams.toJSON());
    this.#views = new SharedViews(room);
  }

  /** As it has been committed. */
  get room(): Room {
    return this.#room;
  }

  welcome(guest: Guest, now: number, build: string): void {
    if (this.#hasLostSeat(guest)) return;
    const { connection, member, isCompact } = guest;
    const table = shownTable(this.#room, member);
    const seat = seatPart(this.#room, member);
    // On shared devices each is told of everyone, and one list for all costs far less than one each.
    const hasFew = guest.wantsFewMembers && !this.#room.classroom?.settings.sharedDevices;
    const company = hasFew ? this.#companyOf(member) : null;
    const presence = this.#watchers
      .at(table)
      .flatMap((other) => (other.member === member ? [] : (other.presence ?? [])));
    const packer = isCompact ? new Packer(-1) : null;
    this.#watchers.add(
      {
        guest,
        connection,
        member,
        packer,
        ownStream: guest.firstStream,
        toldAt: now,
        table,
        seat,
        company,
        presence: null,
      },
      oversees(this.#room, member),
    );
    const room = company ? { ...this.#views.room, members: company } : this.#views.room;
    const view = { room, table: this.#views.tablePart(this.#room, table), seat };
    const { acks, refused } = this.#answers(guest);
    const answers = { ...(acks.length > 0 && { acks }), ...(refused.length > 0 && { refused }) };
    connection.send('welcome', {
      now,
      build,
      view,
      presence,
      ...answers,
      ...(isCompact && { compact: true }),
    });
  }

  dismiss(guest: Guest): void {
    const watcher = this.#watchers.of(guest);
    if (!watcher) return;
    this.#clearPresence(watcher);
    this.#watchers.remove(watcher);
  }

  /** Sends each guest one frame with all that a commit changed for them. */
  publish(room: Room, entries: readonly LogEntry[], now: number): void {
    this.#room = room;
    const events: RoomEvent[] = [];
    const answered: MemberId[] = [];
    for (const { receipt, events: own } of entries) {
      for (const event of own) events.push(event);
      if (!receipt) continue;
      this.#streams.note(receipt);
      answered.push(receipt.member);
    }
    const news = newsOf(room, events);
    const isOfRoom = news.everything || news.people.size > 0;
    const roomPatches = isOfRoom ? this.#views.updateRoom(room, this.names) : NO_ROOM_PATCHES;
    if (news.everything) this.#views.forgetClosedTables(room);
    const moved = news.everything ? this.#takeMoved() : [];
    const telling = { now, news, roomPatches, concerned: this.#concernedBy(news, answered) };

    for (const table of isOfRoom ? this.#watchers.tables() : news.tables.keys())
      this.#tellTable(table, telling);
    if (moved.length > 0) this.#tellMoved(moved, telling);
    // Their own tables have no news.
    for (const watcher of telling.concerned) this.#tell(watcher, encoderOfNothing(watcher, now), telling);
  }

  /** For a guest who resent a command that had been committed all along. */
  acknowledge(guest: Guest, now: number): void {
    const watcher = this.#watchers.of(guest);
    if (watcher) encoderOfNothing(watcher, now).tell(watcher, NO_PATCH, this.#answers(guest));
  }

  relay(guest: Guest, { round, value }: Presence): void {
    const watcher = this.#watchers.of(guest);
    if (!watcher) return;
    const { member } = guest;
    const presence = { member, round, value: shownPresence(this.#room, member, round, value) };
    if (presence.value === null && watcher.presence === null) return;
    watcher.presence = presence.value === null ? null : presence;
    const json = JSON.stringify(presence);
    for (const other of this.#watchers.at(watcher.table)) {
      if (other.member !== member) other.connection.sendJson('presence', json);
    }
  }

  reportProgress(table: TableId, fraction: number): void {
    for (const { connection } of this.#watchers.at(table)) connection.send('progress', fraction);
  }

  /** Takes those who now see another table out of their feeds, and hangs up on those who have lost their seats. */
  #takeMoved(): Watcher[] {
    return [...this.#watchers.all()].filter((watcher) => {
      if (this.#hasLostSeat(watcher.guest)) return false;
      const table = shownTable(this.#room, watcher.member);
      if (table === watcher.table) return false;
      this.#clearPresence(watcher);
      this.#watchers.unseat(watcher);
      watcher.table = table;
      return true;
    });
  }

  #concernedBy(news: News, answered: readonly MemberId[]): Set<Watcher> {
    const [watchers, { everything, people, tables }] = [this.#watchers, news];
    if (everything) return new Set(watchers.all());
    const touched = seatsTouched(news);
    const concerned = new Set(touched.overseers ? watchers.overseers : null);
    const add = (member: MemberId): void => watchers.ofMember(member).forEach((one) => concerned.add(one));
    answered.forEach(add);
    touched.members.forEach(add);
    for (const table of touched.tables) watchers.at(table).forEach((one) => concerned.add(one));
    for (const { cues } of tables.values()) for (const { to } of cues) if (to !== 'table') add(to);
    for (const watcher of people.size > 0 ? watchers.all() : [])
      if (watcher.company?.some(({ id }) => people.has(id))) concerned.add(watcher);
    return concerned;
  }

  #tellTable(table: TableId, telling: Telling): void {
    const { news, roomPatches, concerned } = telling;
    const feeds = this.#watchers.feedsAt(table);
    const own = news.tables.get(table);
    const patch =
      feeds.length > 0 && (own || news.everything) ? this.#views.updateTable(this.#room, table) : NO_PATCH;
    for (const feed of feeds) {
      const hasMembers = feed.hasAllMembers && roomPatches.members.length > 0;
      if (patch.length + roomPatches.rest.length === 0 && !hasMembers && !own?.cues.length) continue;
      const encoder = encoderOf(feed, table, patch, telling);
      for (const watcher of encoder.hasShared ? feed.watchers : concerned)
        if (encoder.hasShared || feed.watchers.has(watcher)) this.#tell(watcher, encoder, telling);
    }
  }

  /** They are sent their new table whole, and only then join its feed. */
  #tellMoved(moved: readonly Watcher[], telling: Telling): void {
    const arrivals: { table: TableId; feed: Feed; encoder: FrameEncoder }[] = [];
    for (const watcher of moved) {
      const { table } = watcher;
      let arrival = arrivals.find((one) => one.table === table && suits(one.feed, watcher));
      if (!arrival) {
        const feed = newFeedFor(watcher);
        const patch: Patch = [[['table'], this.#views.tablePart(this.#room, table)]];
        arrivals.push((arrival = { table, feed, encoder: encoderOf(feed, table, patch, telling) }));
      }
      this.#tell(watcher, arrival.encoder, telling);
      this.#watchers.seat(watcher);
    }
  }

  #tell(watcher: Watcher, encoder: FrameEncoder, { concerned, roomPatches }: Telling): void {
    if (!concerned.delete(watcher)) return encoder.tell(watcher, NO_PATCH, NO_ANSWERS);
    const { member, seat, company } = watcher;
    watcher.seat = seatPart(this.#room, member);
    const patch = diff(seat, watcher.seat, ['seat']);
    if (company && roomPatches !== NO_ROOM_PATCHES) {
      watcher.company = this.#companyOf(member);
      patch.push(...diff(company, watcher.company, ['room', 'members']));
    }
    encoder.tell(watcher, patch, this.#answers(watcher.guest));
  }

  /** Null for anyone but a pupil. */
  #companyOf(member: MemberId): MemberView[] | null {
    const room = this.#room;
    if (!isClass(room) || oversees(room, member)) return null;
    return companyOf(room, member).map((id) => itemAt(this.#views.room.members, id));
  }

  #clearPresence({ guest, presence }: Watcher): void {
    if (presence) this.relay(guest, { round: presence.round, value: null });
  }

  /** Hangs up on a guest who has been removed, or whose secret now proves another seat and must knock again. */
  #hasLostSeat(guest: Guest): boolean {
    const { seatHash, removed } = itemAt(this.#room.members, guest.member);
    if (seatHash === guest.seatHash && !removed) return false;
    this.dismiss(guest);
    if (seatHash === guest.seatHash) guest.connection.send('denied', { code: 'removed' });
    guest.connection.close();
    return true;
  }

  /** The acknowledgements and refusals that a guest has not been told yet. */
  #answers({ member, streams }: Guest): Answers {
    const acks: Ack[] = [];
    const refused: RefusedCommand[] = [];
    for (const [stream, told] of streams) {
      const number = this.#streams.reached(member, stream);
      if (number <= told) continue;
      streams.set(stream, number);
      acks.push({ stream, number });
      for (const refusal of this.#streams.refusedAfter(member, stream, told)) refused.push(refusal);
    }
    return { acks, refused };
  }
}

function encoderOf(
  feed: Feed,
  table: TableId,
  tablePatch: Patch,
  { now, news, roomPatches }: Telling,
): FrameEncoder {
  const { rest, members } = roomPatches;
  const patch =
    roomPatches === NO_ROOM_PATCHES
      ? tablePatch
      : [...rest, ...(feed.hasAllMembers ? members : []), ...tablePatch];
  return frameEncoder({ now, patch, cues: news.tables.get(table)?.cues ?? [] }, feed.packer);
}

/** For a frame with no shared part, so that the packer is given nothing. */
function encoderOfNothing({ packer }: Watcher, now: number): FrameEncoder {
  return frameEncoder({ now, patch: NO_PATCH, cues: [] }, packer);
}
