import { dictionary } from './dictionary';

/** What a pupil reads between rounds. */
export const hallText = dictionary(
  {
    youAre: 'You are',
    waiting: 'You’re in. Your teacher will start soon.',
    between: 'Well done. The next round is coming.',
    paused: 'Paused. Eyes on your teacher.',
    finished: 'That’s the end of the lesson.',
    total: (points: number, most: number) => `${points} of ${most} points`,
    place: (place: number, of: number) => `Place ${place} of ${of}. Only you can see this.`,
    until: (date: string) => `Open until ${date}. You can stop, and carry on later on this device.`,
    nameFirst: 'Type your name, so that your teacher knows whose work this is.',
    allDone: 'All done. Your teacher has your results.',
    done: 'done',
    start: 'Start',
    carryOn: 'Carry on',
  },
  {
    youAre: 'Eres',
    waiting: 'Ya estás dentro. Tu profe empezará enseguida.',
    between: 'Bien hecho. Ya llega la siguiente ronda.',
    paused: 'En pausa. Mira a tu profe.',
    finished: 'La lección ha terminado.',
    total: (points, most) => `${points} de ${most} puntos`,
    place: (place, of) => `Puesto ${place} de ${of}. Solo tú lo ves.`,
    until: (date) => `Abiertos hasta el ${date}. Puedes parar y seguir más tarde en este dispositivo.`,
    nameFirst: 'Escribe tu nombre para que tu profe sepa de quién es el trabajo.',
    allDone: 'Todo hecho. Tu profe ya tiene tus resultados.',
    done: 'hecha',
    start: 'Empezar',
    carryOn: 'Seguir',
  },
);
