import type { AddressedCue, MemberId } from '@gridhall/shared/activities/activity';
import { toDigits } from '@gridhall/shared/protocol/digits';
import type { Ack, RefusedCommand } from '@gridhall/shared/protocol/messages';
import { emptyParcel, packedJson, type Packer } from '@gridhall/shared/protocol/packing';
import type { Patch } from '@gridhall/shared/protocol/patch';
import type { Connection } from './ports';

export interface Answers {
  readonly acks: readonly Ack[];
  readonly refused: readonly RefusedCommand[];
}

export const NO_ANSWERS: Answers = { acks: [], refused: [] };

/** One connection, with what it has been told so far. */
export interface Recipient {
  readonly connection: Connection;
  readonly member: MemberId;
  /** For what is theirs alone. Null unless they asked for compact frames. */
  readonly packer: Packer | null;
  /** The first in their hello, which a packed acknowledgement needn't name. */
  readonly ownStream: string | undefined;
  /** The time in the last frame. */
  toldAt: number;
}

/** What one commit means to everyone at a table. */
export interface SharedNews {
  readonly now: number;
  readonly patch: Patch;
  readonly cues: readonly AddressedCue[];
}

/** Encodes the shared part of a frame once, however many are watching. */
export interface FrameEncoder {
  /** Whether there is anything for someone who has nothing of their own. */
  readonly hasShared: boolean;
  /** Adds what is for one member's eyes alone, and sends the frame unless it is empty. */
  tell(recipient: Recipient, ownPatch: Patch, answers: Answers): void;
}

/** With a packer, every one of its readers must be told. */
export function frameEncoder(news: SharedNews, packer: Packer | null): FrameEncoder {
  return packer ? new CompactEncoder(news, packer) : new JsonEncoder(news);
}

class JsonEncoder implements FrameEncoder {
  readonly hasShared: boolean;
  readonly #news: SharedNews;
  readonly #operations: string;
  readonly #tableCues: string;
  #onlookersFrame = '';

  constructor(news: SharedNews) {
    this.#news = news;
    this.#operations = itemsOf(news.patch);
    this.#tableCues = this.#cuesFor('table');
    this.hasShared = Boolean(this.#operations || this.#tableCues);
  }

  tell({ connection, member }: Recipient, ownPatch: Patch, answers: Answers): void {
    const isAddressee = this.#news.cues.some(({ to }) => to === member);
    if (ownPatch.length > 0 || answers.acks.length > 0 || isAddressee) {
      const cues = isAddressee ? this.#cuesFor(member) : this.#tableCues;
      connection.sendJson('frame', this.#frame(itemsOf(ownPatch), cues, answers));
    } else if (this.hasShared)
      connection.sendJson('frame', (this.#onlookersFrame ||= this.#frame('', this.#tableCues, NO_ANSWERS)));
  }

  #cuesFor(reader: MemberId | 'table'): string {
    return itemsOf(this.#news.cues.filter(({ to }) => to === 'table' || to === reader).map(({ cue }) => cue));
  }

  #frame(ownOperations: string, cues: string, { acks, refused }: Answers): string {
    const comma = this.#operations && ownOperations ? ',' : '';
    const lists = field('acks', itemsOf(acks)) + field('refused', itemsOf(refused)) + field('cues', cues);
    return `{"now":${this.#news.now},"patch":[${this.#operations}${comma}${ownOperations}]${lists}}`;
  }
}

/** A list's JSON without its brackets. */
function itemsOf(list: readonly unknown[]): string {
  return list.length === 0 ? '' : JSON.stringify(list).slice(1, -1);
}

function field(name: string, items: string): string {
  return items && `,"${name}":[${items}]`;
}

class CompactEncoder implements FrameEncoder {
  readonly hasShared: boolean;
  readonly #news: SharedNews;
  readonly #shared = emptyParcel();
  /** Onlookers nearly always had the last frame together, and so get the very same one again. */
  #onlookersFrame = '';
  #onlookersToldAt = NaN;

  constructor(news: SharedNews, packer: Packer) {
    this.#news = news;
    for (const operation of news.patch) packer.pack('patch', operation, this.#shared);
    for (const { to, cue } of news.cues) if (to === 'table') packer.pack('cues', cue, this.#shared);
    this.hasShared = this.#shared.digits !== '';
  }

  tell(recipient: Recipient, ownPatch: Patch, { acks, refused }: Answers): void {
    const { connection, member, packer, ownStream, toldAt } = recipient;
    const { now, cues } = this.#news;
    const own = emptyParcel();
    for (const operation of ownPatch) packer?.pack('patch', operation, own);
    for (const { to, cue } of cues) if (to === member) packer?.pack('cues', cue, own);
    for (const ack of acks) {
      if (ack.stream === ownStream) packer?.pack('ack', ack.number, own);
      else packer?.pack('acks', ack, own);
    }
    for (const refusal of refused) packer?.pack('refused', refusal, own);
    if (!own.digits && !this.hasShared) return;
    recipient.toldAt = now;
    if (!own.digits && toldAt === this.#onlookersToldAt)
      return connection.sendJson('f', this.#onlookersFrame);
    const { digits, literals } = this.#shared;
    const frame = packedJson(toDigits(now - toldAt) + digits + own.digits, literals + own.literals);
    if (!own.digits) [this.#onlookersFrame, this.#onlookersToldAt] = [frame, toldAt];
    connection.sendJson('f', frame);
  }
}
