import type { Kysely } from 'kysely';
import type { Tables } from './schema';

/** How long after its last renewal a node is taken for dead, on the database's clock. */
export const LEASE_MS = 2500;

/** The right to write to a room. Claiming the room again raises the epoch, which ends that right. */
export interface Claim {
  readonly epoch: number;
  /** How many commits the room has. */
  readonly version: number;
  /** When the room was last known to be running. */
  readonly aliveAt: number;
  /** The length of all its commits. */
  readonly size: number;
}

/** How other nodes reach this one. */
export interface Contact {
  readonly address: string;
  /** Proves to a node that a request was forwarded by one of its own. */
  readonly secret: string;
}

export interface Node extends Contact {
  readonly id: string;
}

/** The database can't be reached or written just now. A write may or may not have been made. */
export class StoreFault extends Error {
  override readonly name = 'StoreFault';
}

export interface Author {
  readonly member: number;
  readonly seatHash: string;
}

export interface TextChanges {
  /** At most one for each member and name. */
  readonly kept: readonly (Author & { readonly name: string; readonly text: string })[];
  /** Those who have been removed, and whose texts go with them. */
  readonly gone: readonly Author[];
}

export interface Append {
  readonly roomId: string;
  readonly epoch: number;
  /** The version that this commit follows. */
  readonly version: number;
  readonly commit: string;
  /** The whole room as of this commit, to make loading quick. */
  readonly snapshot: string | null;
  /** A further code for the room. If another room has it, the append fails. */
  readonly code?: string;
  /** Deletes the room and all its history, in place of adding to it. */
  readonly erases?: true;
  /** What the gradebook must hear of this commit. */
  readonly outbox?: string;
  readonly texts?: TextChanges;
}

export interface StoredRoom {
  readonly snapshot: string | null;
  /** How many commits the snapshot stands for. */
  readonly covered: number;
  /** Those after the snapshot, in order. */
  readonly commits: readonly string[];
}

export interface Publisher {
  readonly roomId: string;
  readonly member: number;
}

/** One member of a room, or with null all of them. */
export interface Publishers {
  readonly roomId: string;
  readonly member: number | null;
}

export interface Publication {
  readonly id: string;
  readonly puzzle: string;
  readonly publishedAt: number;
}

export type Db = Kysely<Tables>;

/** The way to the tables that last above rooms. */
export interface Database {
  read<Value>(read: (db: Db) => Promise<Value>): Promise<Value>;
  /** One transaction. */
  write<Value>(write: (db: Db) => Promise<Value>): Promise<Value>;
  /** Wipes the traces of deleted rows. */
  scrub(): Promise<unknown>;
}

/** Where rooms are kept. It knows nothing of what commits hold. Every write is durable when it resolves. */
export interface Store {
  /** Whether other nodes may use the same database. If not, a lease never runs out. */
  readonly isShared: boolean;
  readonly database: Database;
  /** Takes a lease as a new node. Whatever this process had claimed before is left to its old lease. */
  join(contact: Contact, now: number): Promise<void>;
  /** Extends the lease, and notes that the node's rooms are still running. False once it has run out. */
  renew(now: number): Promise<boolean>;
  /** Gives up the lease, and every room with it. */
  leave(now: number): Promise<void>;
  liveNodes(): Promise<Node[]>;
  /** Makes a room with its first commit. False if the code is taken. */
  create(roomId: string, code: string, commit: string, now: number): Promise<boolean>;
  findRoom(code: string): Promise<string | null>;
  /** The node that last claimed a room and has not released it, which may be dead. */
  ownerOf(roomId: string): Promise<string | null>;
  /** Null while a live node has the room, or if it has been deleted. */
  claim(roomId: string, now: number): Promise<Claim | null>;
  load(roomId: string, options?: { readonly withoutSnapshot: true }): Promise<StoredRoom>;
  /** One transaction, with a result for each room: false where the epoch or the version is stale. */
  append(appends: readonly Append[], now: number): Promise<boolean[]>;
  release(roomId: string, epoch: number, now: number): Promise<void>;
  /** Deletes the rooms that have not run since a time, and says how many. */
  expire(before: number): Promise<number>;
  /** Keeps a puzzle until all its publishers withdraw it; with none, for good. False if the room has gone. */
  publish(id: string, puzzle: string, now: number, publisher?: Publisher): Promise<boolean>;
  /** The latest first. */
  publishedBy(publisher: Publishers): Promise<Publication[]>;
  withdraw(id: string, publisher: Publishers): Promise<void>;
  findPuzzle(id: string): Promise<string | null>;
  close(): Promise<void>;
}
