import { count, dictionary } from './dictionary';

/** The ways into a hunt: from the builder, and from a play link. */
export const playText = dictionary(
  {
    play: 'Play it',
    more: 'More ways to play',
    setUp: { name: 'Choose how to play', blurb: 'Together or against each other, a time limit, clues' },
    link: { name: 'Get a play link', blurb: 'Others can play it, but never open your draft' },
    unplaced: (words: number) => `${count(words, 'word is', 'words are')} not placed`,
    leftOut: (labels: string) => `The puzzle will be without ${labels}.`,
    goOn: 'Go on without',
    back: 'Keep building',
    linkTitle: 'Play link',
    qr: 'QR code of the play link',
    linkHint: 'Each visitor gets a room of their own, and can invite friends. Later edits need a new link.',
    noMessage: 'The secret message doesn’t fit',
    cluesOnly: 'Clues only',
    cluesOnlyHint:
      'Makes a link whose visitors can’t switch the list to words. A word with no clue still shows.',
    links: {
      title: 'Play links from this room',
      untitled: 'Untitled word search',
      withdraw: 'Withdraw',
      ask: { title: 'Withdraw this link?', deed: 'Withdraw it' },
      loss: 'It stops opening for everyone who has it. Those who have opened it already keep their game.',
      closed: 'The link is closed.',
      stillOpen: 'Withdrawn. The link still opens, since the same puzzle was also shared by someone else.',
    },
    again: {
      title: 'You have opened this puzzle before',
      advice: 'Carry on where you left it, or start again in a new room.',
      carryOn: 'Carry on',
      afresh: 'Start again',
    },
    opening: 'Opening the puzzle…',
    notFound: {
      title: 'Puzzle not found',
      advice: 'Its author may have withdrawn the link, or it may be cut short. Ask for it again.',
    },
    notOpened: 'The puzzle didn’t open',
  },
  {
    play: 'Jugarla',
    more: 'Más formas de jugar',
    setUp: { name: 'Elegir cómo jugar', blurb: 'En equipo o compitiendo, con tiempo, con pistas' },
    link: { name: 'Crear un enlace para jugar', blurb: 'Otros podrán jugarla, pero no abrir tu borrador' },
    unplaced: (words) => `${count(words, 'palabra', 'palabras')} sin colocar`,
    leftOut: (labels) => `La sopa se quedará sin ${labels}.`,
    goOn: 'Seguir así',
    back: 'Volver a editar',
    linkTitle: 'Enlace para jugar',
    qr: 'Código QR del enlace para jugar',
    linkHint:
      'Cada visitante tiene su propia sala y puede invitar a amigos. Si la editas, hará falta otro enlace.',
    noMessage: 'El mensaje secreto no cabe',
    cluesOnly: 'Solo pistas',
    cluesOnlyHint:
      'Crea un enlace en el que no se puede cambiar la lista a palabras. Una palabra sin pista sí se ve.',
    links: {
      title: 'Enlaces de juego de esta sala',
      untitled: 'Sopa de letras sin título',
      withdraw: 'Retirar',
      ask: { title: '¿Retirar este enlace?', deed: 'Retirarlo' },
      loss: 'Dejará de abrirse para todos los que lo tengan. Quien ya lo abrió conserva su partida.',
      closed: 'El enlace está cerrado.',
      stillOpen: 'Retirado. El enlace aún se abre, porque alguien más compartió la misma sopa.',
    },
    again: {
      title: 'Ya habías abierto esta sopa',
      advice: 'Sigue por donde ibas o empieza de nuevo en otra sala.',
      carryOn: 'Seguir',
      afresh: 'Empezar de nuevo',
    },
    opening: 'Abriendo la sopa…',
    notFound: {
      title: 'No se encuentra la sopa',
      advice: 'Puede que hayan retirado el enlace o que esté cortado. Pídelo de nuevo.',
    },
    notOpened: 'La sopa no se ha abierto',
  },
);
