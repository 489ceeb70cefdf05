import type { Messages } from '../generated/frame';
import type { Profile } from './profile';

export type NamedProfile = Omit<Profile, 'colour'>;

/** The typed name; or else the generated one, in the language of these messages. */
export function nameWith(names: Messages['names'], { name, trait, animal }: NamedProfile): string {
  const values = { animal: names.animals[animal], gender: names.genders[animal] };
  return name || names.traits[trait](values);
}

/** Everyone's name. Where two are alike, each has the generated name after it, which that pupil's avatar shows. */
export function distinctNames(
  people: readonly NamedProfile[],
  nameOf: (person: NamedProfile) => string,
): string[] {
  const folded = people.map((person) => nameOf(person).toLowerCase());
  return people.map((person, index) => {
    const isShared = folded.some((other, at) => at !== index && other === folded[index]);
    return isShared && person.name ? `${person.name} (${nameOf({ ...person, name: '' })})` : nameOf(person);
  });
}
