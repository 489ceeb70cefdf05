import { searchable } from '../letters/letters';
import type { SchoolIds } from './views';

type Person = Partial<SchoolIds> & { readonly name: string };

const IDS = ['schoolId', 'username', 'email'] as const;

function wordsOf(name: string): string[] {
  return searchable(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** The same for "Peña, Ana" and "ana pena". */
function nameKey(name: string): string {
  return wordsOf(name).sort().join(' ');
}

function shareId(one: Person, other: Person): boolean {
  return IDS.some((id) => one[id] && one[id].toLowerCase() === other[id]?.toLowerCase());
}

function differInId(one: Person, other: Person): boolean {
  return IDS.some((id) => one[id] && other[id] && one[id].toLowerCase() !== other[id].toLowerCase());
}

/** The one person that someone must be: by an ID of theirs, or else by a name that nobody else has. */
export function findPerson<Known extends Person>(
  sought: Person,
  people: readonly Known[],
): Known | undefined {
  const byId = people.filter((one) => shareId(sought, one));
  const key = nameKey(sought.name);
  const [only, other] =
    byId.length > 0 ? byId : people.filter((one) => nameKey(one.name) === key && !differInId(one, sought));
  return other ? undefined : only;
}

/** For each of those sought, who they are. Nobody is taken twice. */
export function pairPeople<Known extends Person>(
  sought: readonly Person[],
  people: readonly Known[],
): (Known | undefined)[] {
  const found = sought.map((one) => findPerson(one, people));
  return found.map((one) => (found.indexOf(one) === found.lastIndexOf(one) ? one : undefined));
}

/** For each of those brought to a roster, the row that they have already. Namesakes take a row each, in turn. */
export function pairWithListed<Known extends Person>(
  brought: readonly Person[],
  listed: readonly Known[],
): (Known | undefined)[] {
  const free = new Map(listed.map((one) => [one, wordsOf(one.name).join(' ')]));
  const take = (isThem: (one: Known, name: string) => boolean): Known | undefined => {
    const [found] = [...free].find((pair) => isThem(...pair)) ?? [];
    if (found) free.delete(found);
    return found;
  };
  const byId = brought.map((person) => take((one) => shareId(person, one)));
  return brought.map((person, index) => {
    const own = wordsOf(person.name).join(' ');
    return byId[index] ?? take((one, name) => name === own && !differInId(one, person));
  });
}

/** Whether a typed name could be short for theirs, or be a part of it. */
export function mayBe(typed: string, { name }: Person): boolean {
  const words = wordsOf(name);
  // A Chinese name is one word, which ends in the given name.
  const fits = (word: string, part: string): boolean =>
    word.startsWith(part) || (/^\p{sc=Han}/u.test(part) && word.endsWith(part));
  return wordsOf(typed).every((part) => words.some((word) => fits(word, part)));
}

/** Namesakes are told apart by an ID of the school's, or else by the start of their id. */
export function labelled<Known extends Person & { readonly id: string }>(
  people: readonly Known[],
): (Known & { label: string })[] {
  const counts = new Map<string, number>();
  for (const { name } of people) counts.set(name, (counts.get(name) ?? 0) + 1);
  return people.map((one) => {
    const mark = one.schoolId || one.username || one.email || one.id.slice(0, 3);
    return { ...one, label: counts.get(one.name) === 1 ? one.name : `${one.name} (${mark})` };
  });
}
