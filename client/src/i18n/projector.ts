import { dictionary } from './dictionary';

export const projectorText = dictionary(
  {
    paused: 'Paused',
    finished: (done: number, all: number) => `${done} of ${all} finished`,
    progress: 'Class progress',
    top: 'Top three',
    wellDone: 'Well done, everyone!',
    plans: 'Everyone’s routes',
    boards: (first: number, last: number, all: number) =>
      first === last ? `Board ${first} of ${all}` : `Boards ${first}–${last} of ${all}`,
    groups: (numbers: string) => `Groups ${numbers}`,
  },
  {
    paused: 'En pausa',
    finished: (done, all) => `Han terminado ${done} de ${all}`,
    progress: 'Progreso de la clase',
    top: 'Los tres primeros',
    wellDone: '¡Buen trabajo!',
    plans: 'Las rutas de la clase',
    boards: (first, last, all) =>
      first === last ? `Tablero ${first} de ${all}` : `Tableros ${first}–${last} de ${all}`,
    groups: (numbers) => `Grupos ${numbers}`,
  },
);
