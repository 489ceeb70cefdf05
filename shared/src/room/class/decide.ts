import type { MemberId } from '../../activities/activity';
import { itemAt } from '../../core/lists';
import { shuffled } from '../../core/random';
import type { Refusal } from '../../core/result';
import { drawCode } from '../code';
import type { AnyRefusal } from '../commands';
import { attendance } from '../notices';
import { playAt } from '../play';
import { findTable } from '../state';
import type { ClassCommand, ClassCommandOf } from './commands';
import { addTime, end, next, pause } from './control';
import { clearSeats } from './pupils/empty-seats';
import { deal } from './pupils/groups';
import { setHomework } from './homework';
import type { Lesson } from './lessons/lesson';
import { checkLesson } from './lessons/lesson-schema';
import { followGroup, type ClassDecisions } from './pupils/seating';
import type { Sitting } from './sitting/state';
import { isPupil, pupilsOf } from './state';

/** Carries out a host's command, or says why not. */
export function teach(steps: ClassDecisions, host: MemberId, command: ClassCommand): Refusal | null {
  const { room, moment } = steps;
  if (room.classroom.sitting && isForDesk(command, room.classroom.sitting)) return { code: 'desk-decides' };
  const named = [
    'member' in command ? command.member : null,
    'newcomer' in command ? command.newcomer : null,
  ];
  if (named.some((id) => id !== null && !isPupil(room.members[id]))) return { code: 'no-such-member' };
  if ('table' in command && !findTable(room, command.table)) return { code: 'no-such-table' };

  switch (command.type) {
    case 'next':
      return next(steps, command);
    case 'pause':
      return pause(steps, command);
    case 'add-time':
      return addTime(steps, command);
    case 'end':
      return end(steps);
    case 'count-run':
      if (!room.classroom.runs[command.run]) return { code: 'no-round-running' };
      steps.add({ type: 'run-counted', run: command.run, counts: command.counts });
      return null;
    case 'set-homework':
      return setHomework(steps, command);
    case 'set-lesson':
      return setLesson(steps, command);
    case 'shuffle':
      return shuffle(steps, command);
    case 'set-group':
      return setGroup(steps, command);
    case 'judge-edit':
      return judgeEdit(steps, command);
    case 'move-seat':
      return moveSeat(steps, command);
    case 'configure':
      steps.add({
        type: 'class-set',
        changes: { settings: { ...room.classroom.settings, ...command.settings } },
      });
      return null;
    case 'visit':
      steps.add({ type: 'sent-to-table', members: [host], table: command.table });
      return null;
    case 'hold-back':
      steps.add({ type: 'hold-back-set', table: command.table, heldBack: command.heldBack });
      return null;
    case 'rename':
      return rename(steps, command);
    case 'clear-seats':
      return clearSeats(steps);
    case 'new-code':
      steps.add({ type: 'code-set', code: drawCode(moment.random) });
      return null;
  }
}

/** Names must stay out of a sitting's log, and who is in it, and until when, is the roster's to say. */
function isForDesk(command: ClassCommand, { kind }: Sitting): boolean {
  if (command.type === 'configure')
    return Object.keys(command.settings).some((name) => name !== 'showsTopThree');
  const isAboutRoster = ['rename', 'move-seat', 'clear-seats', 'new-code', 'set-homework'].includes(
    command.type,
  );
  return isAboutRoster || (kind === 'homework' && ['next', 'set-lesson'].includes(command.type));
}

function setLesson(steps: ClassDecisions, command: ClassCommandOf<'set-lesson'>): Refusal | null {
  const lesson = checkLesson({ ...steps.room.classroom.lesson, ...command.lesson } as Lesson);
  if (!lesson.ok) return lesson.refusal;
  steps.add({ type: 'class-set', changes: { lesson: lesson.value } });
  return null;
}

/** Tables that are playing stay as they are, and the new groups sit together from the next round. */
function shuffle(steps: ClassDecisions, { groupSize }: ClassCommandOf<'shuffle'>): AnyRefusal | null {
  const { room, moment } = steps;
  // Those who are away are dealt last, so that no group is made only of them.
  const pupils = shuffled(pupilsOf(room), moment.random).sort(
    (one, other) => Number(other.present) - Number(one.present),
  );
  const groups = deal(
    pupils.map(({ id }) => id),
    groupSize,
  );
  steps.add({
    type: 'class-set',
    changes: { groups, isArrangedByHand: false, lesson: { ...room.classroom.lesson, groupSize } },
  });
  return null;
}

function setGroup(steps: ClassDecisions, { member, group }: ClassCommandOf<'set-group'>): AnyRefusal | null {
  if (group > steps.room.classroom.groups.length) return { code: 'no-such-group' };
  steps.add({ type: 'grouped', member, group }, { type: 'class-set', changes: { isArrangedByHand: true } });
  followGroup(steps, member);
  return null;
}

function rename(steps: ClassDecisions, { member, name }: ClassCommandOf<'rename'>): null {
  const { members, classroom } = steps.room;
  const asked = classroom.askedNames.find((one) => one.member === member)?.name ?? name;
  steps.add({ type: 'profile-set', member, profile: { name } }, { type: 'name-asked', member, name: null });
  if (asked !== name && name === itemAt(members, member).name)
    steps.add({ type: 'name-refused', member, name: asked });
  return null;
}

function judgeEdit(steps: ClassDecisions, { id, allowed }: ClassCommandOf<'judge-edit'>): AnyRefusal | null {
  const edit = steps.room.classroom.held.find((one) => one.id === id);
  if (!edit) return null;
  steps.add({ type: 'edit-judged', id });
  const round = findTable(steps.room, edit.table)?.round;
  if (!allowed || !round) return null;
  const played = playAt(steps.room, edit.table, round, edit.member, edit.command, steps.moment);
  // The pupil may have typed it again since, or removed the word that it was about.
  if (played.ok) steps.add(...played.value);
  return null;
}

/** The pupil joins on the new device as anyone would, and the teacher says who they really are. */
function moveSeat(
  steps: ClassDecisions,
  { member, newcomer }: ClassCommandOf<'move-seat'>,
): AnyRefusal | null {
  if (member === newcomer) return { code: 'no-such-member' };
  const { moment } = steps;
  steps.add(...attendance(steps.room, { type: 'removed', member: newcomer }, moment));
  steps.add({ type: 'seat-moved', member, newcomer });
  return null;
}
