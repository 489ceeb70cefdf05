import type {
  ArrangeFailure,
  BuildRefusal,
  Setback,
  UndoBlock,
} from '@gridhall/shared/activities/build/types';
import type { TravelRefusal } from '@gridhall/shared/activities/history';
import type { Cell } from '@gridhall/shared/grid/cell';
import type { DraftRefusal } from '@gridhall/shared/wordsearch/check-draft';
import type { Misfit } from '@gridhall/shared/wordsearch/fit';
import type { WordRefusal } from '@gridhall/shared/wordsearch/word';
import { common } from './common';
import { dictionary, wording } from './dictionary';

/** The builder's refusals that no other list words. */
export type EditProblem =
  | Exclude<BuildRefusal, Misfit | WordRefusal | DraftRefusal | TravelRefusal>
  | Extract<BuildRefusal, { code: 'duplicate-word' }>
  | ArrangeFailure;

const at = ({ row, col }: Cell): string => common.cell(row + 1, col + 1);

export const buildProblems = dictionary(
  {
    /** Each follows a colon. */
    setbacks: wording<Setback>({
      'off-grid': () => 'it runs off the grid',
      'outside-shape': ({ cell }) => `${at(cell)} is outside the shape`,
      clash: ({ cell, letter, label }) => `${at(cell)} holds the ${letter} of ${label}`,
      overwritten: ({ label }) => `${label} was written over it`,
      'too-long': () => 'it is too long for this grid',
      'no-room': () => 'there is no room left for it',
      'would-repeat': () => 'it can already be read among the fixed letters',
      duplicate: () => 'another word has the same letters',
    }),
    setBack: (label: string, why: string) => `${label} is under “Not placed”: ${why}.`,
    manySetBack: (labels: string) => `Now under “Not placed”: ${labels}.`,
    blocks: wording<UndoBlock>({
      'word-changed-since': ({ label }) => `${label} has changed since`,
      'setting-changed-since': () => 'the settings have changed since',
      'word-in-the-way': ({ label }) => `${label} is now in the way`,
      'message-needs-room': () => 'the secret message would no longer fit',
      'nothing-left': () => 'the same words have been listed or removed since',
    }),
    edits: wording<EditProblem>({
      'duplicate-word': ({ label }) =>
        `${label} is in the list already, and two words can’t have the same letters.`,
      'too-many-words': ({ max }) => `A puzzle can have ${max} words at most.`,
      'id-taken': () => 'That word couldn’t be added. Try again.',
      'no-such-word': () => 'Someone has removed that word.',
      'nothing-to-arrange': () => 'Add some words first.',
      'already-arranging': () => 'The words are being arranged already.',
      'message-too-long': ({ letters, blanks }) =>
        `The secret message has ${letters} letters, but there are only ${blanks} blanks. Shorten it, or enlarge the grid.`,
      'message-spells-word': ({ word }) => `The secret message can’t help spelling ${word}. Reword it.`,
      'kept-changing': () =>
        'The puzzle kept changing while it was being arranged. Try again when everyone pauses.',
      'arrange-failed': () => 'Arranging failed, and nothing was changed. Try again.',
    }),
  },
  {
    setbacks: {
      'off-grid': () => 'se sale de la cuadrícula',
      'outside-shape': ({ cell }) => `la ${at(cell)} queda fuera de la figura`,
      clash: ({ cell, letter, label }) => `en la ${at(cell)} está la ${letter} de ${label}`,
      overwritten: ({ label }) => `se escribió ${label} encima`,
      'too-long': () => 'es demasiado larga para esta cuadrícula',
      'no-room': () => 'no queda sitio para ella',
      'would-repeat': () => 'ya se lee entre las letras fijas',
      duplicate: () => 'otra palabra tiene las mismas letras',
    },
    setBack: (label, why) => `${label} está en «Sin colocar»: ${why}.`,
    manySetBack: (labels) => `Ahora en «Sin colocar»: ${labels}.`,
    blocks: {
      'word-changed-since': ({ label }) => `${label} ha cambiado después`,
      'setting-changed-since': () => 'los ajustes han cambiado después',
      'word-in-the-way': ({ label }) => `ahora ${label} está en medio`,
      'message-needs-room': () => 'el mensaje secreto ya no cabría',
      'nothing-left': () => 'esas palabras se han añadido o quitado después',
    },
    edits: {
      'duplicate-word': ({ label }) =>
        `${label} ya está en la lista, y dos palabras no pueden tener las mismas letras.`,
      'too-many-words': ({ max }) => `Una sopa puede tener ${max} palabras como máximo.`,
      'id-taken': () => 'No se ha podido añadir esa palabra. Inténtalo de nuevo.',
      'no-such-word': () => 'Alguien ha quitado esa palabra.',
      'nothing-to-arrange': () => 'Añade antes algunas palabras.',
      'already-arranging': () => 'Las palabras ya se están colocando.',
      'message-too-long': ({ letters, blanks }) =>
        `El mensaje secreto tiene ${letters} letras, pero solo hay ${blanks} casillas vacías. Acórtalo o agranda la cuadrícula.`,
      'message-spells-word': ({ word }) =>
        `El mensaje secreto siempre acaba formando ${word}. Redáctalo de otro modo.`,
      'kept-changing': () =>
        'La sopa no dejaba de cambiar mientras se colocaba. Inténtalo cuando todos paren.',
      'arrange-failed': () => 'No se han podido colocar, y no ha cambiado nada. Inténtalo de nuevo.',
    },
  },
);
