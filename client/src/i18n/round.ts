import { count, dictionary } from './dictionary';

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

/** What a round of any game says. */
export const roundText = dictionary(
  {
    timeLeft: 'Time left',
    timeSpent: 'Time so far',
    secondsLeft: (seconds: number) => `${seconds} seconds left.`,
    standings: 'Standings',
    place: (place: number) => `${place}${SUFFIXES[ORDINALS.select(place)] ?? 'th'}`,
    waiting: 'You’ve finished. Waiting for the others…',
    end: 'End the round',
    tooLate: (moves: number) =>
      `${count(moves, 'move', 'moves')} of yours reached the server after the round had ended, too late to count.`,
    youWin: 'You win!',
    wins: (name: string) => `${name} wins!`,
    tie: 'It’s a tie!',
  },
  {
    timeLeft: 'Tiempo restante',
    timeSpent: 'Tiempo transcurrido',
    secondsLeft: (seconds) => `Quedan ${seconds} segundos.`,
    standings: 'Clasificación',
    place: (place) => `${place}.º`,
    waiting: 'Has terminado. Esperando a los demás…',
    end: 'Acabar la ronda',
    tooLate: (moves) =>
      `${count(moves, 'jugada tuya llegó', 'jugadas tuyas llegaron')} al servidor con la ronda ya terminada: demasiado tarde para contar.`,
    youWin: '¡Has ganado!',
    wins: (name) => `¡Gana ${name}!`,
    tie: '¡Empate!',
  },
);
