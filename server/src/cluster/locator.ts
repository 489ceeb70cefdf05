import { createHash } from 'node:crypto';
import { parseCode } from '@gridhall/shared/room/code';
import type { Node, Store } from '../storage/store';

/** Spares the database a question for every poll, and is short enough not to slow a takeover. */
const REMEMBERED_MS = 250;

/** Finds the node for a room's traffic. Every node comes to the same answer, so polling needs no cookie. */
export class Locator {
  readonly #store: Store;
  readonly #answers = new Map<string, Promise<Node | null>>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** By the room's id, if that is known. Null if the database can't say. */
  locate(typedCode: string, id: string | null = null): Promise<Node | null> {
    const code = parseCode(typedCode) ?? '';
    const key = `${code} ${id}`;
    const known = this.#answers.get(key);
    if (known) return known;
    const answer = this.#ask(code, id).catch(() => null);
    this.#answers.set(key, answer);
    void answer.then(() => setTimeout(() => this.#answers.delete(key), REMEMBERED_MS));
    return answer;
  }

  async #ask(code: string, id: string | null): Promise<Node | null> {
    const roomId = id ?? (await this.#store.findRoom(code));
    const owner = roomId && (await this.#store.ownerOf(roomId));
    const nodes = await this.#store.liveNodes();
    return nodes.find(({ id }) => id === owner) ?? drawLots(nodes, roomId ?? code);
  }
}

/** Rendezvous hashing: it spreads rooms evenly, and a node's coming or going moves only that node's share. */
function drawLots(nodes: readonly Node[], room: string): Node | null {
  const lots = nodes.map((node) => ({
    node,
    lot: createHash('sha256').update(`${node.id}${room}`).digest(),
  }));
  return lots.sort((one, other) => one.lot.compare(other.lot))[0]?.node ?? null;
}
