import type { MemberId } from '@gridhall/shared/activities/activity';
import type { MemberPresence } from '@gridhall/shared/protocol/messages';
import { Packer } from '@gridhall/shared/protocol/packing';
import type { TableId } from '@gridhall/shared/room/state';
import type { MemberView, View } from '@gridhall/shared/room/view';
import type { Recipient } from './frame-encoder';
import type { Connection } from './ports';

/** One connection of a seated member. */
export interface Guest {
  readonly connection: Connection;
  readonly member: MemberId;
  readonly seatHash: string;
  /** The streams that it wants to hear of, each with the last number that it was told. */
  readonly streams: Map<string, number>;
  readonly firstStream: string | undefined;
  readonly isCompact: boolean;
  readonly wantsFewMembers: boolean;
}

/** A guest who has been welcomed, with what they have been shown. */
export interface Watcher extends Recipient {
  readonly guest: Guest;
  table: TableId;
  seat: View['seat'];
  /** Null for someone who is told of every member. */
  company: readonly MemberView[] | null;
  presence: MemberPresence | null;
}

/** Those at one table whose frames have the very same shared part. */
export interface Feed {
  readonly watchers: Set<Watcher>;
  readonly packer: Packer | null;
  readonly hasAllMembers: boolean;
}

const NONE: readonly never[] = [];

/** A room's watchers, found by table and by member, so that a move needn't look at those whom it doesn't concern. */
export class Watchers {
  readonly #byGuest = new Map<Guest, Watcher>();
  readonly #byMember = new Map<MemberId, Watcher[]>();
  readonly #feeds = new Map<TableId, Feed[]>();
  /** Those whose view follows every table. */
  readonly overseers = new Set<Watcher>();

  all(): Iterable<Watcher> {
    return this.#byGuest.values();
  }

  tables(): Iterable<TableId> {
    return this.#feeds.keys();
  }

  of(guest: Guest): Watcher | undefined {
    return this.#byGuest.get(guest);
  }

  ofMember(member: MemberId): readonly Watcher[] {
    return this.#byMember.get(member) ?? NONE;
  }

  feedsAt(table: TableId): readonly Feed[] {
    return this.#feeds.get(table) ?? NONE;
  }

  at(table: TableId): Watcher[] {
    return this.feedsAt(table).flatMap(({ watchers }) => [...watchers]);
  }

  add(watcher: Watcher, oversees: boolean): void {
    this.#byGuest.set(watcher.guest, watcher);
    this.#byMember.set(watcher.member, [...this.ofMember(watcher.member), watcher]);
    if (oversees) this.overseers.add(watcher);
    this.seat(watcher);
  }

  remove(watcher: Watcher): void {
    const { guest, member } = watcher;
    this.#byGuest.delete(guest);
    this.#byMember.set(
      member,
      this.ofMember(member).filter((other) => other !== watcher),
    );
    this.overseers.delete(watcher);
    this.unseat(watcher);
  }

  /** Adds a watcher to the feed of their table. */
  seat(watcher: Watcher): void {
    const feeds = this.feedsAt(watcher.table);
    let feed = feeds.find((one) => suits(one, watcher));
    if (!feed) this.#feeds.set(watcher.table, [...feeds, (feed = newFeedFor(watcher))]);
    feed.watchers.add(watcher);
    feed.packer?.forget();
  }

  unseat(watcher: Watcher): void {
    for (const { watchers } of this.feedsAt(watcher.table)) watchers.delete(watcher);
    const left = this.feedsAt(watcher.table).filter(({ watchers }) => watchers.size > 0);
    if (left.length > 0) this.#feeds.set(watcher.table, left);
    else this.#feeds.delete(watcher.table);
  }
}

export function suits(feed: Feed, { packer, company }: Watcher): boolean {
  return !feed.packer === !packer && feed.hasAllMembers === !company;
}

export function newFeedFor({ packer, company }: Watcher): Feed {
  return { watchers: new Set(), packer: packer && new Packer(), hasAllMembers: !company };
}
