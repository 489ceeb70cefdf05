import type { Notice } from '../../activities/activity';
import { itemAt } from '../../core/lists';
import { drawSeed } from '../../core/random';
import { notify } from '../notices';
import type { AnyRefusal } from '../commands';
import type { ClassCommandOf } from './commands';
import { evened, liveGroups } from './pupils/groups';
import { isGame } from './lessons/lesson';
import { seatEveryone, sendToHall, type ClassDecisions } from './pupils/seating';
import { currentRun, isRunning, tablesOfRun } from './state';
import { summaryOf } from './views/summaries';

function tellTables(steps: ClassDecisions, notice: Notice): void {
  for (const { id } of tablesOfRun(steps.room, currentRun(steps.room.classroom))) {
    steps.add(...notify(steps.room, id, notice, steps.moment));
  }
}

/** Ends the round that is on, if one is, and starts another; after the last, ends the lesson. */
export function next(steps: ClassDecisions, command: ClassCommandOf<'next'>): AnyRefusal | null {
  const { lesson, runs, phase, isArrangedByHand, sitting } = steps.room.classroom;
  if (command.runs !== runs.length) return { code: 'round-over' };
  const position = command.position ?? steps.room.classroom.position;
  const round = lesson.rounds[position];
  if (!round) return finish(steps);
  if (steps.moment.now >= (sitting?.endsAt ?? Infinity)) return { code: 'lesson-closed' };
  end(steps);
  sendToHall(steps);
  const evens = phase === 'waiting' && !isArrangedByHand;
  const { now, random } = steps.moment;
  steps.add(
    {
      type: 'run-began',
      run: { round, position, seed: drawSeed(random), isHomework: false, startedAt: now, results: [] },
    },
    {
      type: 'class-set',
      changes: {
        phase: 'playing',
        position: position + 1,
        ...(evens && { groups: evened(liveGroups(steps.room)) }),
      },
    },
  );
  seatEveryone(steps, runs.length);
  return null;
}

export function finish(steps: ClassDecisions): null {
  end(steps);
  sendToHall(steps);
  steps.add({ type: 'class-set', changes: { phase: 'finished' } });
  return null;
}

/** Pupils stay to see a game's results. What they were making, or a game that had yet to begin, is put away. */
export function end(steps: ClassDecisions): AnyRefusal | null {
  const { classroom } = steps.room;
  if (!isRunning(classroom)) return { code: 'no-round-running' };
  steps.add({ type: 'clocks-started', at: steps.moment.now });
  tellTables(steps, { type: 'stop' });
  steps.add({ type: 'class-set', changes: { phase: 'results' } });
  sendToHall(steps, ({ round }) => !summaryOf(round).isOver);
  return null;
}

export function pause(steps: ClassDecisions, { paused }: ClassCommandOf<'pause'>): AnyRefusal | null {
  const { room, moment } = steps;
  if (!isRunning(room.classroom)) return { code: 'no-round-running' };
  if (paused === (room.classroom.phase === 'paused')) return null;
  const tables = tablesOfRun(room, currentRun(room.classroom)).map(({ id }) => id);
  steps.add(
    paused ? { type: 'clocks-stopped', tables, at: moment.now } : { type: 'clocks-started', at: moment.now },
  );
  steps.add({ type: 'class-set', changes: { phase: paused ? 'paused' : 'playing' } });
  return null;
}

export function addTime(
  steps: ClassDecisions,
  { seconds, member }: ClassCommandOf<'add-time'>,
): AnyRefusal | null {
  const { classroom } = steps.room;
  if (!isRunning(classroom)) return { code: 'no-round-running' };
  const { round } = itemAt(classroom.runs, classroom.runs.length - 1);
  if (!isGame(round) || round.minutes === null) return { code: 'untimed-round' };
  const before = steps.events.length;
  tellTables(steps, { type: 'extra-time', member, milliseconds: seconds * 1000 });
  return steps.events.length > before ? null : { code: 'no-round-running' };
}
