import { labelled } from '@gridhall/shared/desk/matching';
import type { Grade, Gradebook, ListedSitting, Pupil, PupilRecord } from '@gridhall/shared/desk/views';
import type { Mark } from '@gridhall/shared/room/class/sitting/marks';
import type { Support } from '@gridhall/shared/room/class/sitting/state';
import { sql } from 'kysely';
import type { DeskTables } from '../storage/desk-tables';
import type { Db } from '../storage/store';
import { tallyWords, wordRecords, type Tally, type WordState } from './word-records';

type Keyed = { readonly sitting_id: string; readonly pupil_id: string };

export function pupilOf({
  id,
  name,
  card,
  school_id,
  username,
  email,
  support,
}: DeskTables['pupils']): Pupil {
  return {
    id,
    name,
    card: card ?? '',
    schoolId: school_id,
    username,
    email,
    support: JSON.parse(support) as Support[],
  };
}

/** From the tables alone, with no room loaded. With `only`, for that one pupil. */
export async function readGradebook(db: Db, classId: string, now: number, only?: string): Promise<Gradebook> {
  const sittings = await db
    .selectFrom('sittings')
    .leftJoin('rooms', 'rooms.id', 'sittings.id')
    .selectAll('sittings')
    .select('rooms.id as room')
    .where('roster_id', '=', classId)
    .where('practiser', 'is', null)
    // Nobody was absent from a lesson that closed without a round.
    .where((row) => row.or([row('has_begun', '=', 1), row('ends_at', '>', now)]))
    .orderBy('set_at')
    .execute();
  const everyone = await db.selectFrom('pupils').selectAll().where('roster_id', '=', classId).execute();
  const rows = everyone.filter(({ id, merged_into }) => only === undefined || (merged_into ?? id) === only);
  const ownerOf = new Map(rows.map(({ id, merged_into }) => [id, merged_into ?? id]));
  const ids = db.selectFrom('sittings').select('id').where('roster_id', '=', classId);
  const byCell = <Row extends Keyed>(found: readonly Row[]): Map<string, Row> =>
    new Map(found.map((row) => [`${row.sitting_id} ${ownerOf.get(row.pupil_id)}`, row]));

  const ofPupil = only === undefined ? sql`` : sql`and pupil_id in (${sql.join(['', ...ownerOf.keys()])})`;
  const whose = sql<boolean>`sitting_id in ${ids} ${ofPupil}`;
  const found = await db.selectFrom('marks').selectAll().where(whose).execute();
  // Where two merged rows both have a mark, the better comes last and stands.
  const marks = byCell(found.sort((one, other) => (one.percent ?? -1) - (other.percent ?? -1)));
  const overrides = byCell(await db.selectFrom('overrides').selectAll().where(whose).execute());
  const extensions = byCell(await db.selectFrom('extensions').selectAll().where(whose).execute());

  const recalls = new Map(rows.map(({ id }) => [id, [] as WordState[]]));
  const histories = db
    .selectFrom('recalls')
    .select(['pupil_id', 'label', 'streak', 'first_day as firstDay', 'last_day as lastDay'])
    .where(sql<boolean>`roster_id = ${classId} ${ofPupil}`);
  for (const row of await histories.execute()) recalls.get(row.pupil_id)?.push(row);

  const tallies = new Map<string, Tally>();
  const pupils = rows
    .filter(({ merged_into }) => merged_into === null)
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((row): Omit<PupilRecord, 'label'> => {
      const words = new Map<string, boolean>();
      const grades = sittings.map((sitting): Grade => {
        const cell = `${sitting.id} ${row.id}`;
        const mark = marks.get(cell);
        const grade = gradeOf(mark, overrides.get(cell), extensions.get(cell));
        // Words that are still to be found are neither missed, nor to be given away.
        if (mark && !grade.isFinished && now < Math.max(closingOf(sitting), grade.until ?? 0))
          return { ...grade, isUnderWay: true };
        const { known = [], missed = [] } = JSON.parse(mark?.words ?? '{}') as Partial<Mark>;
        for (const label of missed) words.set(label, false);
        for (const label of known) words.set(label, true);
        return grade;
      });
      return { ...pupilOf(row), grades, ...tallyWords(words, recalls.get(row.id) ?? [], tallies) };
    });

  const listed = sittings.map((sitting, index): ListedSitting => {
    const { id, code, room, title, set_at: setAt, due_at: dueAt } = sitting;
    const closesAt = pupils.reduce(
      (latest, { grades }) => Math.max(latest, grades[index]?.until ?? 0),
      closingOf(sitting),
    );
    return {
      id,
      code: room && code,
      kind: dueAt === null ? 'lesson' : 'homework',
      title,
      setAt,
      dueAt,
      isOpen: now < closesAt && room !== null,
    };
  });
  return {
    sittings: listed,
    pupils: labelled(pupils),
    words: only === undefined ? wordRecords(sittings, tallies) : [],
  };
}

function closingOf({ due_at, ends_at, is_over }: DeskTables['sittings']): number {
  return due_at ?? (is_over ? 0 : (ends_at ?? 0));
}

function gradeOf(
  mark?: DeskTables['marks'],
  override?: DeskTables['overrides'],
  extension?: DeskTables['extensions'],
): Grade {
  const played = mark?.percent ?? null;
  return {
    percent: override?.percent ?? played,
    ...(override && { played }),
    isFinished: mark?.is_finished === 1,
    hasBegun: mark !== undefined,
    ...(extension && { until: extension.until }),
  };
}
