import type { MemberId } from '../../../activities/activity';
import { rulesOf } from '../../../activities/rules';
import { remembered } from '../../../core/remember';
import { accept, refuse, type Refusal, type Result } from '../../../core/result';
import type { Language } from '../../../letters/language';
import { graphemes } from '../../../letters/letters';
import type { AnyRefusal } from '../../commands';
import type { RoomEvent } from '../../events';
import type { Profile } from '../../profile';
import { tableAt, type TableId } from '../../state';
import type { ClassRefusal } from '../commands';
import { isPastDue } from '../homework';
import { seemsRude } from './moderation';
import type { ClassDecisions } from './seating';
import { isOpen, type AskedName, type Class, type ClassPhase } from '../state';

const MIN_NAME_LETTERS = 2;
const MOST_HELD_FOR_ONE = 10;
const CLOSED_BECAUSE: Partial<Record<ClassPhase, ClassRefusal['code']>> = {
  paused: 'paused',
  homework: 'homework-closed',
};

/** A pupil's new look is theirs at once. A typed name waits for the teacher, since no filter knows every real name. */
export function askProfile(
  steps: ClassDecisions,
  member: MemberId,
  { name, ...look }: Partial<Profile>,
): AnyRefusal | null {
  const { settings } = steps.room.classroom;
  if (name !== undefined) {
    if (!settings.typedNames) return { code: 'names-are-given' };
    const letters = graphemes(name).filter((letter) => /\p{L}/u.test(letter));
    if (letters.length < MIN_NAME_LETTERS) return { code: 'name-too-short', min: MIN_NAME_LETTERS };
    steps.add({ type: 'name-asked', member, name });
  }
  if (Object.keys(look).length > 0) steps.add({ type: 'profile-set', member, profile: look });
  return null;
}

/** Every rude text in something that a pupil has typed at a table, since one "allow" lets all of it by; or null. */
export function rudeTextIn(room: Class, table: TableId, input: unknown): string | null {
  const { lesson } = room.classroom;
  const texts = rulesOf(tableAt(room, table).round.activity).textsIn?.(input) ?? [];
  const isTeachers = (text: string): boolean =>
    lesson.words.some(({ label }) => label.toLowerCase() === text.toLowerCase());
  const rude = texts.filter((text) => seemsRude(text, lesson.language) && !isTeachers(text));
  return rude.length > 0 ? [...new Set(rude)].join(', ') : null;
}

/** Refuses a pupil's move at a table that isn't in play, and holds a rude edit for the teacher. Null to let it by. */
export function stopPupil(
  steps: ClassDecisions,
  member: MemberId,
  table: TableId,
  command: unknown,
): Result<RoomEvent[], Refusal> | null {
  const { classroom } = steps.room;
  const { round, assignment } = tableAt(steps.room, table);
  // An edit is taken whenever it comes, so that none is lost to a pause.
  const isInTime =
    assignment && isOpen(classroom, assignment) && !isPastDue(steps.room, member, steps.moment.now);
  if (!rulesOf(round.activity).keepsWork && assignment && !isInTime) {
    return refuse({ code: CLOSED_BECAUSE[classroom.phase] ?? 'round-over' });
  }
  const text = rudeTextIn(steps.room, table, command);
  if (text === null) return null;
  if (classroom.held.filter((edit) => edit.member === member).length >= MOST_HELD_FOR_ONE)
    return refuse({ code: 'too-many-held' });
  return accept([
    { type: 'edit-held', edit: { id: classroom.lastHeldId + 1, member, table, text, command } },
  ]);
}

const seemsRudeIn = remembered(({ name }: AskedName, language: Language) => seemsRude(name, language));

/** Whether the teacher should look twice at a name. Worked out once for each request. */
export function isDoubtful({ classroom }: Class, asked: AskedName): boolean {
  return seemsRudeIn(asked, classroom.lesson.language);
}
