import type { Denial } from '@gridhall/shared/protocol/messages';
import { dictionary } from './dictionary';

export type DenialReason = Exclude<Denial['code'], 'seated-before'> | 'bug';

export const denialText = dictionary<Record<DenialReason, { title: string; advice: string }>>(
  {
    'room-not-found': {
      title: 'Room not found',
      advice: 'Check the code with whoever invited you, and try again.',
    },
    'room-locked': { title: 'This room is locked', advice: 'Ask its host to unlock it, then try again.' },
    'room-full': {
      title: 'This room is full',
      advice: 'Ask its host to make space, or start a room of your own.',
    },
    removed: {
      title: 'You were removed from this room',
      advice: 'A host took you out. You can start a room of your own.',
    },
    'unknown-seat': {
      title: 'This private link doesn’t work',
      advice: 'It may be cut short. Copy the whole link and try again.',
    },
    malformed: {
      title: 'This link doesn’t work',
      advice: 'It may be cut short. Copy the whole link and try again.',
    },
    'seat-moved': {
      title: 'Your seat has moved',
      advice: 'Your teacher moved it to another device. Carry on there.',
    },
    'not-sponsored': {
      title: 'Only the host can open the projector',
      advice: 'Open the class as its host on this device, then press “Open projector”.',
    },
    'homework-closed': {
      title: 'This homework has closed',
      advice: 'Ask your teacher if you need more time.',
    },
    'room-damaged': {
      title: 'This room’s record is damaged',
      advice: 'Whoever runs the server can restore it from a backup. Other rooms are not affected.',
    },
    bug: {
      title: 'Something went wrong in this room',
      advice:
        'The server met a bug. What was saved is safe. Try again in a minute, and tell whoever runs the server if it goes on.',
    },
    'too-many-wrong-codes': {
      title: 'Too many wrong codes',
      advice: 'Your network has tried many codes that don’t exist. Wait a minute, and try again.',
    },
    'room-deleted': {
      title: 'This room has been deleted',
      advice: 'Its host deleted it, with all its data.',
    },
  },
  {
    'room-not-found': {
      title: 'No se encuentra la sala',
      advice: 'Comprueba el código con quien te invitó e inténtalo de nuevo.',
    },
    'room-locked': {
      title: 'Esta sala está cerrada',
      advice: 'Pide a su anfitrión que la abra e inténtalo de nuevo.',
    },
    'room-full': {
      title: 'Esta sala está llena',
      advice: 'Pide a su anfitrión que haga sitio o crea tu propia sala.',
    },
    removed: {
      title: 'Te han sacado de esta sala',
      advice: 'Lo ha decidido un anfitrión. Puedes crear tu propia sala.',
    },
    'unknown-seat': {
      title: 'Este enlace privado no funciona',
      advice: 'Puede que esté cortado. Cópialo entero e inténtalo de nuevo.',
    },
    malformed: {
      title: 'Este enlace no funciona',
      advice: 'Puede que esté cortado. Cópialo entero e inténtalo de nuevo.',
    },
    'seat-moved': {
      title: 'Tu sitio se ha trasladado',
      advice: 'Tu profe lo ha pasado a otro dispositivo. Sigue allí.',
    },
    'not-sponsored': {
      title: 'Solo el anfitrión puede abrir el proyector',
      advice: 'Abre la clase como anfitrión en este dispositivo y pulsa «Abrir proyector».',
    },
    'homework-closed': {
      title: 'El plazo de estos deberes ha terminado',
      advice: 'Pregunta a tu profe si necesitas más tiempo.',
    },
    'room-damaged': {
      title: 'El registro de esta sala está dañado',
      advice:
        'Quien administra el servidor puede recuperarla de una copia de seguridad. Las demás salas están bien.',
    },
    bug: {
      title: 'Algo ha fallado en esta sala',
      advice:
        'El servidor ha tenido un error. Lo guardado está a salvo. Inténtalo en un minuto y, si sigue, avisa a quien administra el servidor.',
    },
    'too-many-wrong-codes': {
      title: 'Demasiados códigos incorrectos',
      advice: 'Tu red ha probado muchos códigos que no existen. Espera un minuto e inténtalo de nuevo.',
    },
    'room-deleted': {
      title: 'Esta sala se ha borrado',
      advice: 'Su anfitrión la ha borrado con todos sus datos.',
    },
  },
);
