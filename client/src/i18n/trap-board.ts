import { dictionary } from './dictionary';

export const trapBoardText = dictionary(
  {
    tiles: { empty: 'empty', item: 'gem', trap: 'trap', wall: 'wall', mist: 'not visited' },
    numbers: 'Numbers',
    letters: 'U up, D down, L left, R right',
  },
  {
    tiles: { empty: 'vacía', item: 'gema', trap: 'trampa', wall: 'muro', mist: 'sin visitar' },
    numbers: 'Números',
    letters: 'U arriba, D abajo, L izquierda, R derecha',
  },
);
