// Joins a room, and in Classic or Scramble heads for the nearest item without stepping on a trap.
// Run it with the room's link: node examples/bot.js http://localhost:3000/r/CODE
import { isShowing, joinRoom, until } from 'gridhall/client';

const STEP_MS = 250;
const OFFSETS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** The first move of a shortest safe route to an item, by breadth-first search. Null if there is none. */
function firstMove({ size, tiles }, start, items) {
  const firstMoves = new Map([[start, null]]);
  for (const [cell, first] of firstMoves) {
    if (first && items.includes(cell)) return first;
    for (const [move, [down, right]] of Object.entries(OFFSETS)) {
      const row = Math.floor(cell / size.cols) + down;
      const col = (cell % size.cols) + right;
      const next = row * size.cols + col;
      const isInside = row >= 0 && row < size.rows && col >= 0 && col < size.cols;
      const isSafe = isInside && tiles[next] !== 'trap' && tiles[next] !== 'wall';
      if (isSafe && !firstMoves.has(next)) firstMoves.set(next, first ?? move);
    }
  }
  return null;
}

function takeTurn(session) {
  if (session.status !== 'saved' || !isShowing(session.view, 'race')) return;
  const { phase, settings, course, items } = session.view.table.view;
  const { own } = session.view.seat.view;
  if (phase !== 'racing' || !own || own.isFinished || session.now() < course.startsAt) return;
  const move = settings.mode === 'plan' ? null : firstMove(course.board, own.at, own.items ?? items);
  if (move) session.play({ type: 'step', from: own.at, move });
  else if (settings.mode === 'plan') session.play({ type: 'plan', text: '', ready: true });
  else if (settings.mode !== 'scramble') session.play({ type: 'finish' });
}

const [url, code] = (process.argv[2] ?? '').split('/r/');
if (!code) {
  console.error('Give the link to a room, such as http://localhost:3000/r/CODE');
  process.exit(2);
}

const session = joinRoom({ url, code });
session.on({ refused: (refusal) => console.log('Refused:', refusal.code) });
session.send({ type: 'set-profile', profile: { name: 'Example bot' } });
await until(session, ({ status, denial }) => status === 'saved' || denial);
if (!session.denial) console.log('Seated. Start a race!');

const turns = setInterval(() => takeTurn(session), STEP_MS);
await until(session, ({ denial }) => denial);
clearInterval(turns);
console.error(`Turned away: ${session.denial.code}`);
process.exitCode = 1;
