import { pick, type Random } from '@gridhall/shared/core/random';
import { seededRandom } from '@gridhall/shared/core/seeded';
import { DIRECTIONS } from '@gridhall/shared/grid/direction';
import { MOVES } from '@gridhall/shared/traps/board';
import { solveGrid } from '@gridhall/shared/wordsearch/solve';
import { createRoom, joinRoom, newSecret, until, type Session, type Ticket } from '../../client/src/headless';

const TURN_MS = 200;
const PLAYERS_PER_ROOM = 3;
const MOST_WORDS = 20;

type Turn = (session: Session, table: any, seat: any, random: Random) => void;

const somewhere = (size: number, random: Random) => ({
  row: random.below(size),
  col: random.below(size),
  direction: pick(DIRECTIONS, random),
});

const edit: Turn = (session, { draft }, _seat, random) => {
  const label = Array.from({ length: 5 }, () => pick('aeilmnorst', random)).join('');
  if (random.below(5) === 0) session.play({ type: pick(['undo', 'redo'] as const, random) });
  else if (draft.words.length >= MOST_WORDS)
    session.play({ type: 'remove', ids: [pick<any>(draft.words, random).id] });
  else
    session.play({
      type: 'add',
      id: newSecret(6),
      label,
      placement: somewhere(10, random),
      onMisfit: 'keep',
    });
};

const hunt: Turn = (session, { phase, course }, _seat, random) => {
  if (phase === 'over') return session.start('hunt', { begin: true });
  if (!course) return session.play({ type: 'react', reaction: 'cheer' });
  const word = random.below(course.list.length);
  if (random.below(2) === 0) return session.play({ type: 'hint', word, step: 1 });
  const solved = solveGrid(course, [course.list[word].text]);
  const line = solved.ok ? solved.value.words[0]?.matches[0] : null;
  if (line) session.play({ type: 'mark', line });
};

const race: Turn = (session, { phase }, { own }, random) => {
  if (phase === 'over') session.start('race', { begin: true });
  else session.play({ type: 'step', from: own?.at ?? 0, move: pick(MOVES, random) });
};

const GAMES = [
  { activity: 'build', setup: {}, turn: edit },
  {
    activity: 'hunt',
    setup: { source: { kind: 'theme', language: 'en' }, settings: { mode: 'grab' } },
    turn: hunt,
  },
  { activity: 'race', setup: { settings: { mode: 'scramble' } }, turn: race },
  { activity: 'race', setup: { settings: { mode: 'classic', lateJoin: true } }, turn: race },
] as const;

/** A real client that plays without a break, and remembers what the server has confirmed. */
export class Player {
  static #made = 0;
  readonly session: Session;
  /** By stream and number: the code that it was refused with, or null. */
  readonly confirmed = new Map<string, string | null>();
  /** When the latest confirmed command was sent. */
  caughtUpTo = 0;
  #longestWait = 0;
  #turns: NodeJS.Timeout | undefined;

  constructor(readonly ticket: Ticket) {
    const sent = new Map<object, { key: string; at: number }>();
    this.session = joinRoom(ticket, {
      // Every room has both kinds of client.
      compact: Player.#made++ % 2 === 0,
      outbox: {
        load: () => [],
        add: ({ stream, number, command }) =>
          sent.set(command, { key: `${stream}:${number}`, at: performance.now() }),
        remove: ({ command }) => {
          const { key, at } = sent.get(command)!;
          this.confirmed.set(key, null);
          this.caughtUpTo = at;
          this.#longestWait = Math.max(this.#longestWait, performance.now() - at);
        },
      },
    });
    this.session.on({ refused: ({ code }, command) => this.confirmed.set(sent.get(command)!.key, code) });
  }

  /** The longest that a command has waited to be confirmed, since this was last asked. */
  takeLongestWait() {
    const wait = this.#longestWait;
    this.#longestWait = 0;
    return wait;
  }

  start(turn: Turn, random: Random) {
    const { session } = this;
    this.#turns = setInterval(
      () => turn(session, session.view!.table.view, session.view!.seat.view, random),
      TURN_MS,
    );
  }

  stop() {
    clearInterval(this.#turns);
  }
}

/** A room for each game, with its players at play. */
export async function seatPlayers(url: string, seed: string) {
  const rooms = GAMES.map(async ({ activity, setup, turn }, room) => {
    const made = await createRoom(url, activity, setup);
    if (!made.ok) throw new Error(`Couldn't make a room: ${made.refusal.code}`);
    const players = Array.from(
      { length: PLAYERS_PER_ROOM },
      (_, index) => new Player(index === 0 ? made.value : { ...made.value, seat: newSecret() }),
    );
    await Promise.all(players.map(({ session }) => until(session, ({ view }) => view)));
    if (activity !== 'build') players[0]!.session.play({ type: 'begin' });
    players.forEach((player, index) => player.start(turn, seededRandom(`${seed}:${room}:${index}`)));
    return players;
  });
  return (await Promise.all(rooms)).flat();
}
