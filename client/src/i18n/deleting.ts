import { dictionary } from './dictionary';

export const deletingText = dictionary(
  {
    room: { button: 'Delete this room', ask: 'Delete this room for everyone?' },
    class: { button: 'Delete this class', ask: 'Delete this class for everyone?' },
    loss: 'Its names, results and puzzles are erased for good. Its play links are withdrawn, and close unless the same puzzle was also shared from elsewhere.',
    confirm: 'Yes, delete it for good',
  },
  {
    room: { button: 'Borrar esta sala', ask: '¿Borrar esta sala para todos?' },
    class: { button: 'Borrar esta clase', ask: '¿Borrar esta clase para todos?' },
    loss: 'Sus nombres, resultados y creaciones se borran para siempre. Sus enlaces de juego se retiran y se cierran, salvo que la misma sopa se haya compartido desde otro sitio.',
    confirm: 'Sí, borrarla para siempre',
  },
);
