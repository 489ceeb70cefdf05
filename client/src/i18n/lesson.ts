import type { LessonRound } from '@gridhall/shared/room/class/lesson';
import { dictionary } from './dictionary';

export const lessonText = dictionary(
  {
    activities: {
      hunt: 'Hunt',
      build: 'Build a word search',
      race: 'Trap race',
      design: 'Design a trap board',
    },
    swapHunt: 'Swap and hunt',
    clueHunt: 'Hunt by clues',
    swapRace: 'Swap and race',
    raceModes: { scramble: 'Scramble', classic: 'Classic', plan: 'Plan', fog: 'Fog' },
    minutes: (minutes: number) => `${minutes} min`,
    untimed: 'Untimed',
    group: (number: number) => `Group ${number}`,
    roundOf: (number: number, all: number) => `Round ${number} of ${Math.max(number, all)}`,
    madeBy: (group: number) => `made by Group ${group}`,
    standIn: 'made from the lesson',
    ownWork: 'your own: nobody to swap with',
    nameRefused: (name: string) =>
      `Your teacher didn’t accept “${name}”. Press your animal to type another name.`,
    backToDashboard: 'Back to the dashboard',
    held: (text: string) => `“${text}” is waiting for your teacher to look at it.`,
    pupil: {
      homework: 'Homework',
      closed: 'This homework has closed.',
      next: 'Next round',
      finish: 'Hand it in',
    },
  },
  {
    activities: {
      hunt: 'Búsqueda',
      build: 'Crear una sopa de letras',
      race: 'Carrera',
      design: 'Diseñar un tablero',
    },
    swapHunt: 'Intercambiar y buscar',
    clueHunt: 'Búsqueda con pistas',
    swapRace: 'Intercambiar y correr',
    raceModes: { scramble: 'Rebatiña', classic: 'Clásico', plan: 'Plan', fog: 'Niebla' },
    minutes: (minutes) => `${minutes} min`,
    untimed: 'Sin límite',
    group: (number) => `Grupo ${number}`,
    roundOf: (number, all) => `Ronda ${number} de ${Math.max(number, all)}`,
    madeBy: (group) => `obra del grupo ${group}`,
    standIn: 'a partir de la lección',
    ownWork: 'la vuestra: no hay con quién cambiar',
    nameRefused: (name) => `Tu profe no ha aceptado «${name}». Pulsa tu animal para escribir otro nombre.`,
    backToDashboard: 'Volver al panel',
    held: (text) => `«${text}» está esperando a que tu profe lo revise.`,
    pupil: {
      homework: 'Deberes',
      closed: 'El plazo de estos deberes ha terminado.',
      next: 'Siguiente ronda',
      finish: 'Entregar',
    },
  },
);

export function roundName(round: LessonRound): string {
  const t = lessonText;
  if (round.activity === 'race')
    return `${round.source === 'swap' ? t.swapRace : t.activities.race}: ${t.raceModes[round.mode]}`;
  if (round.activity !== 'hunt') return t.activities[round.activity];
  if (round.source === 'swap') return t.swapHunt;
  return round.list === 'clues' ? t.clueHunt : t.activities.hunt;
}
