import type { Animal, Profile, Trait } from './profile';

// Here rather than with the interface's text, since the server writes names into reports too.

// prettier-ignore
const ANIMALS_ES: Record<Animal, string> = {
  cat: 'Gato', bird: 'Pájaro', turtle: 'Tortuga', rabbit: 'Conejo', fish: 'Pez',
  squirrel: 'Ardilla', dog: 'Perro', snail: 'Caracol', panda: 'Panda', mouse: 'Ratón',
};
const FEMININE_ES: readonly Animal[] = ['turtle', 'squirrel'];
// prettier-ignore
const TRAITS_ES: Record<Trait, string> = {
  brave: 'Valiente', swift: 'Veloz', calm: 'Tranquilo', keen: 'Atento', bold: 'Audaz', merry: 'Alegre',
  wise: 'Sabio', kind: 'Amable', lucky: 'Afortunado', nimble: 'Ágil', bright: 'Brillante', curious: 'Curioso',
  daring: 'Intrépido', gentle: 'Gentil', jolly: 'Risueño', loyal: 'Leal', mighty: 'Fuerte', noble: 'Noble',
  clever: 'Astuto', cosmic: 'Cósmico', happy: 'Feliz', patient: 'Paciente', honest: 'Sincero', magic: 'Mágico',
  golden: 'Dorado', silver: 'Plateado', polar: 'Polar', lunar: 'Lunar', solar: 'Solar', royal: 'Real',
  epic: 'Épico', musical: 'Musical', heroic: 'Heroico', serene: 'Sereno', electric: 'Eléctrico', tropical: 'Tropical',
  flying: 'Volante', stellar: 'Estelar', radiant: 'Radiante', elegant: 'Elegante', friendly: 'Simpático',
  generous: 'Generoso', creative: 'Creativo', sporty: 'Deportista', famous: 'Famoso', steady: 'Firme',
  hopeful: 'Optimista', roving: 'Viajero', arctic: 'Ártico', sonic: 'Sónico',
};

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function animalName(animal: Animal, language: 'en' | 'es'): string {
  return language === 'es' ? ANIMALS_ES[animal] : capitalised(animal);
}

/** The typed name; or else the generated one, in the reader's language. */
export function nameIn({ name, trait, animal }: Omit<Profile, 'colour'>, language: 'en' | 'es'): string {
  if (name) return name;
  if (language === 'en') return `${capitalised(trait)} ${capitalised(animal)}`;
  return `${ANIMALS_ES[animal]} ${FEMININE_ES.includes(animal) ? TRAITS_ES[trait].replace(/o$/, 'a') : TRAITS_ES[trait]}`;
}

/** Everyone's name. Where two are alike, each has the generated name after it, which that pupil's avatar shows. */
export function distinctNames(people: readonly Omit<Profile, 'colour'>[], language: 'en' | 'es'): string[] {
  const folded = people.map((person) => nameIn(person, language).toLowerCase());
  return people.map((person, index) => {
    const name = nameIn(person, language);
    const isShared = folded.some((other, at) => at !== index && other === folded[index]);
    return isShared && person.name ? `${name} (${nameIn({ ...person, name: '' }, language)})` : name;
  });
}
