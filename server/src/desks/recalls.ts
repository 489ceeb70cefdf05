import { MAX_REVIEW_WORDS, type ListedWord } from '@gridhall/shared/activities/lesson-rules';
import { afterAsking, mergedRecall, NEVER_ASKED, type Recall } from '@gridhall/shared/desk/recall';
import type { Mark } from '@gridhall/shared/room/class/sitting/marks';
import type { Review } from '@gridhall/shared/room/class/sitting/state';
import type { Entry } from '@gridhall/shared/wordsearch/word';
import { sql, type RawBuilder } from 'kysely';
import type { DeskTables } from '../storage/desk-tables';
import type { Db } from '../storage/store';

type Row = DeskTables['recalls'];
type Key = Pick<Row, 'roster_id' | 'pupil_id'>;

interface Change {
  readonly word: ListedWord;
  change(old: Recall): Recall;
}

const PRACTICE_WORDS = 12;
/** A statement can hold only so many values. */
const ROWS_AT_ONCE = 1000;

function recallOf(row: Pick<Row, 'first_day' | 'last_day' | 'streak' | 'due_day'>): Recall {
  return { firstDay: row.first_day, lastDay: row.last_day, streak: row.streak, dueDay: row.due_day };
}

/** Applies some changes to one pupil's words, in order. */
async function changeRecalls(db: Db, key: Key, changes: readonly Change[]): Promise<void> {
  if (changes.length === 0) return;
  if (changes.length > ROWS_AT_ONCE) {
    await changeRecalls(db, key, changes.slice(0, ROWS_AT_ONCE));
    return changeRecalls(db, key, changes.slice(ROWS_AT_ONCE));
  }
  const old = await db
    .selectFrom('recalls')
    .selectAll()
    .where('roster_id', '=', key.roster_id)
    .where('pupil_id', '=', key.pupil_id)
    .where(
      'label',
      'in',
      changes.map(({ word }) => word.entry.label),
    )
    .execute();
  const rows = new Map(old.map((row) => [row.label, row]));
  for (const { word, change } of changes) {
    const { label } = word.entry;
    const row = rows.get(label);
    const { firstDay, lastDay, streak, dueDay } = change(row ? recallOf(row) : NEVER_ASKED);
    rows.set(label, {
      ...key,
      label,
      word: JSON.stringify(word),
      first_day: firstDay,
      last_day: lastDay,
      streak,
      due_day: dueDay,
    });
  }
  const fresh = (column: keyof Row): RawBuilder<never> => sql.ref(`excluded.${column}`);
  await db
    .insertInto('recalls')
    .values([...rows.values()])
    .onConflict((conflict) =>
      conflict.columns(['roster_id', 'pupil_id', 'label']).doUpdateSet({
        word: fresh('word'),
        first_day: fresh('first_day'),
        last_day: fresh('last_day'),
        streak: fresh('streak'),
        due_day: fresh('due_day'),
      }),
    )
    .execute();
}

/** A mark is posted whole, again and again. Each asking counts once, on the day when it is first heard of. */
export async function noteAskings(
  db: Db,
  sittingId: string,
  owner: Key,
  { pupil, askings = [] }: Mark,
  day: number,
): Promise<void> {
  if (askings.length === 0) return;
  const noted = await db
    .selectFrom('askings')
    .select('noted')
    .where('sitting_id', '=', sittingId)
    .where('pupil_id', '=', pupil)
    .executeTakeFirst();
  const keys = new Set(JSON.parse(noted?.noted ?? '[]') as string[]);
  const changes: Change[] = [];
  for (const { run, entry, language, isRecalled } of askings) {
    const key = `${run} ${entry.label}`;
    if (!keys.has(key))
      changes.push({ word: { entry, language }, change: (old) => afterAsking(old, isRecalled, day) });
    keys.add(key);
  }
  await changeRecalls(db, owner, changes);
  const values = { noted: JSON.stringify([...keys]) };
  await db
    .insertInto('askings')
    .values({ sitting_id: sittingId, pupil_id: pupil, ...values })
    .onConflict((conflict) => conflict.columns(['sitting_id', 'pupil_id']).doUpdateSet(values))
    .execute();
}

export async function mergeRecalls(db: Db, classId: string, from: string, into: string): Promise<void> {
  const rows = await db
    .deleteFrom('recalls')
    .where('roster_id', '=', classId)
    .where('pupil_id', '=', from)
    .returningAll()
    .execute();
  const changes = rows.map((row): Change => ({
    word: wordOf(row),
    change: (old) => mergedRecall(old, recallOf(row)),
  }));
  await changeRecalls(db, { roster_id: classId, pupil_id: into }, changes);
}

/** Forgets the words of a sitting that no other lists, so that deleting a list with a typo is the end of it. */
export async function forgetWordsOf(db: Db, classId: string, sittingId: string): Promise<void> {
  const sittings = await db
    .selectFrom('sittings')
    .select(['id', 'words'])
    .where('roster_id', '=', classId)
    .where('practiser', 'is', null)
    .execute();
  const labelsIn = (isOwn: boolean): Set<string> =>
    new Set(
      sittings
        .filter(({ id }) => (id === sittingId) === isOwn)
        .flatMap(({ words }) => (JSON.parse(words) as Entry[]).map(({ label }) => label)),
    );
  const kept = labelsIn(false);
  const gone = [...labelsIn(true)].filter((label) => !kept.has(label));
  if (gone.length > 0)
    await db.deleteFrom('recalls').where('roster_id', '=', classId).where('label', 'in', gone).execute();
}

function wordOf({ word }: Pick<Row, 'word'>): ListedWord {
  return JSON.parse(word) as ListedWord;
}

export async function readRecalls(
  db: Db,
  classId: string,
): Promise<(ListedWord & Recall & { pupil: string })[]> {
  const rows = await db.selectFrom('recalls').selectAll().where('roster_id', '=', classId).execute();
  return rows.map((row) => ({ pupil: row.pupil_id, ...wordOf(row), ...recallOf(row) }));
}

/** For each pupil, the words that are due by that day and not in the lesson anyway. The least sure come first. */
export async function readReview(
  db: Db,
  classId: string,
  day: number,
  inLesson: readonly Entry[],
): Promise<Review> {
  const rows = await db
    .selectFrom('recalls')
    .select(['pupil_id', 'label', 'word'])
    .where('roster_id', '=', classId)
    .where('due_day', '<=', day)
    .orderBy('streak')
    .orderBy('due_day')
    .orderBy('label')
    .execute();
  const labels = new Set(inLesson.map(({ label }) => label));
  const review: Record<string, ListedWord[]> = {};
  for (const row of rows.filter(({ label }) => !labels.has(label))) {
    const words = (review[row.pupil_id] ??= []);
    if (words.length < MAX_REVIEW_WORDS) words.push(wordOf(row));
  }
  return review;
}

/** Those that were missed, and then those that are due soonest. A list has one language, so it is the first word's. */
export async function readPractice(db: Db, classId: string, pupilId: string): Promise<ListedWord[]> {
  const rows = await db
    .selectFrom('recalls')
    .select('word')
    .where('roster_id', '=', classId)
    .where('pupil_id', '=', pupilId)
    .orderBy((row) => row('streak', '>', 0))
    .orderBy('due_day')
    .orderBy('label')
    .limit(PRACTICE_WORDS)
    .execute();
  const words = rows.map(wordOf);
  return words.filter(({ language }) => language === words[0]?.language);
}
