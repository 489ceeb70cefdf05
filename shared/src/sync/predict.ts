import type { Predictor } from '../activities/activity';
import type { ActivityName, Catalog } from '../activities/catalog';
import type { ClassCommand } from '../room/class/commands';
import type { Lesson } from '../room/class/lessons/lesson';
import type { RoomCommand } from '../room/commands';
import { memberIn, type View } from '../room/view';

/** An activity with none shows its commands once the server has answered. */
export type Predictors = { [Name in ActivityName]?: Predictor<Catalog[Name]> };

/** A view as it will probably be once the server has taken a command. */
export function predictView(view: View, command: RoomCommand, predictors: Predictors): View {
  const { room, table, seat } = view;
  if (command.type === 'teach') return predictTeaching(view, command.command);
  if (command.type === 'set-profile') {
    // A pupil's name waits for the teacher.
    const { name, ...look } = command.profile;
    const profile = name === undefined || seat.classroom?.kind === 'pupil' ? look : { ...look, name };
    const members = room.members.map((member) =>
      member.id === seat.member ? { ...member, ...profile } : member,
    );
    return { ...view, room: { ...room, members } };
  }
  const role = memberIn(room.members, seat.member)?.role;
  if (command.type === 'set-lock' && role === 'host')
    return { ...view, room: { ...room, locked: command.locked } };
  if (command.type !== 'play' || command.round !== table.round || role === 'spectator') return view;
  try {
    const predict = predictors[table.activity] as Predictor | undefined;
    const sight = { table: table.view, seat: seat.view };
    const predicted = (predict?.(sight, command.command, seat.member) ?? sight) as typeof sight;
    return { room, table: { ...table, view: predicted.table }, seat: { ...seat, view: predicted.seat } };
  } catch {
    // Only the server checks a command's shape. A malformed one shows nothing, and comes back refused.
    return view;
  }
}

/** Only what a teacher edits in quick succession, where each edit builds on the one before. */
function predictTeaching(view: View, command: ClassCommand): View {
  const { room, seat } = view;
  if (!room.classroom || seat.classroom?.kind !== 'host') return view;
  if (command.type === 'set-lesson') {
    const lesson = { ...seat.classroom.lesson, ...command.lesson } as Lesson;
    return { ...view, seat: { ...seat, classroom: { ...seat.classroom, lesson } } };
  }
  if (command.type !== 'configure') return view;
  const settings = { ...room.classroom.settings, ...command.settings };
  return { ...view, room: { ...room, classroom: { ...room.classroom, settings } } };
}
