import type { Trouble } from '@gridhall/shared/protocol/messages';
import type { ClassRefusal } from '@gridhall/shared/room/class/commands';
import type { RoomRefusal } from '@gridhall/shared/room/commands';
import { common } from './common';
import { count, dictionary, wording } from './dictionary';

export const roomText = dictionary(
  {
    joining: 'Taking your seat…',
    stillJoining: 'The server isn’t answering yet. Still trying…',
    status: { saved: 'Saved', saving: 'Saving…', reconnecting: 'Reconnecting…' },
    offline: (waiting: number) =>
      waiting === 0
        ? 'The connection dropped. Your seat is kept, and the page will reconnect by itself.'
        : `The connection dropped. ${count(waiting, 'change is', 'changes are')} kept here, to be sent when it’s back.`,
    troubles: wording<Trouble>({
      'cannot-save': () =>
        'Play is paused: the server can’t save just now. Nothing is lost, and it will carry on by itself.',
      'too-fast': ({ max }) =>
        `That is more than ${max} changes a second. They are kept, and go through a few at a time.`,
    }),
    arrived: (name: string) => `${name} joined.`,
    nowHost: 'You are now a host.',
    you: 'You',
    otherTab: (name: string) => `You’re ${name} in another tab too.`,
    joinAsOther: 'Join as someone else',
    joinAsOtherHint: 'Gives this tab a seat of its own, to try two players.',
    backToOwnSeat: 'Go back to my own seat',
    stay: 'That’s fine',
    invite: {
      button: 'Invite',
      title: 'Invite friends',
    },
    people: {
      button: (present: number) => `People and settings: ${present} here`,
      edit: 'Change your name or animal',
      away: 'away',
    },
    switcher: {
      button: (current: string) => `Change activity: ${current}`,
    },
    waitingFor: (name: string) => `Waiting for ${name} to start.`,
    hostAway: 'The host is away. If they aren’t back within a minute, any player can start.',
    bug: 'The server met a bug in this round. If it is stuck, the host can end it or start another.',
    spectating: 'You’re watching. A host can make you a player.',
    refusals: wording<RoomRefusal | ClassRefusal>({
      'not-a-class': () => 'That is only for a class.',
      'not-in-a-class': () => 'A class follows its lesson, so that can’t be done here.',
      'no-round-running': () => 'No round is being played there just now.',
      'no-such-table': () => 'That table is no longer there.',
      'no-such-group': () => 'That group is no longer there.',
      'untimed-round': () => 'This round has no time limit.',
      paused: () => 'The class was paused just then. Do that again when it goes on.',
      'names-are-given': () => 'In this class, the teacher gives the names.',
      'name-too-short': ({ min }) => `A name needs at least ${min} letters.`,
      'name-not-allowed': () => 'That name can’t be used. If it is really yours, tell your teacher.',
      'too-many-held': () => 'Several of your words are waiting for the teacher already.',
      'no-homework-rounds': () => 'This lesson has no hunt or solo race that can be played at home.',
      'date-has-passed': () => 'That date has passed. Choose a later one.',
      'homework-closed': () => 'This homework has closed.',
      malformed: (refusal) => common.requestRefusals.malformed(refusal),
      'server-error': (refusal) => common.requestRefusals['server-error'](refusal),
      'host-only': () => 'Only a host can do that.',
      'players-only': () => 'You’re watching, so you can’t do that. A host can make you a player.',
      'round-over': () => 'That came after the round was over.',
      'no-such-member': () => 'That person is no longer in the room.',
      'founder-stays': () => 'Whoever made the room stays its host.',
      'command-too-large': () => 'That is too much to send at once. Try it in two halves.',
      'room-too-large': ({ megabytes }) =>
        `This room has reached its limit of ${megabytes} MB. You can still look at it and export from it. Start a new room to go on.`,
      'too-many-tables': ({ max }) =>
        `A class can have ${max} tables over all its rounds. Use larger groups, or start a new class.`,
    }),
    tryAgain: 'Try again',
  },
  {
    joining: 'Entrando en la sala…',
    stillJoining: 'El servidor aún no responde. Seguimos intentándolo…',
    status: { saved: 'Guardado', saving: 'Guardando…', reconnecting: 'Reconectando…' },
    offline: (waiting) =>
      waiting === 0
        ? 'Se ha cortado la conexión. Volverás a tu sitio sin hacer nada.'
        : `Se ha cortado la conexión. Hay ${count(waiting, 'cambio guardado', 'cambios guardados')} aquí, para enviar cuando vuelva.`,
    troubles: {
      'cannot-save': () =>
        'Juego en pausa: el servidor no puede guardar ahora. No se pierde nada y seguirá por sí solo.',
      'too-fast': ({ max }) => `Son más de ${max} cambios por segundo. Se conservan y se envían poco a poco.`,
    },
    arrived: (name) => `${name} ha entrado.`,
    nowHost: 'Ahora eres anfitrión.',
    you: 'Tú',
    otherTab: (name) => `También eres ${name} en otra pestaña.`,
    joinAsOther: 'Entrar como otra persona',
    joinAsOtherHint: 'Da a esta pestaña su propio sitio, para probar con dos jugadores.',
    backToOwnSeat: 'Volver a mi sitio',
    stay: 'Está bien',
    invite: {
      button: 'Invitar',
      title: 'Invita a tus amigos',
    },
    people: {
      button: (present) => `Personas y ajustes: ${present} aquí`,
      edit: 'Cambia tu nombre o tu animal',
      away: 'ausente',
    },
    switcher: {
      button: (current) => `Cambiar de actividad: ${current}`,
    },
    waitingFor: (name) => `Esperando a que ${name} empiece.`,
    hostAway: 'El anfitrión no está. Si no vuelve en un minuto, cualquier jugador podrá empezar.',
    bug: 'El servidor ha tenido un error en esta ronda. Si se atasca, el anfitrión puede acabarla o empezar otra.',
    spectating: 'Estás mirando. Un anfitrión puede hacerte jugador.',
    refusals: {
      'not-a-class': () => 'Eso solo vale en una clase.',
      'not-in-a-class': () => 'Una clase sigue su lección, así que aquí no se puede hacer eso.',
      'no-round-running': () => 'Ahí no se está jugando ninguna ronda ahora.',
      'no-such-table': () => 'Esa mesa ya no existe.',
      'no-such-group': () => 'Ese grupo ya no existe.',
      'untimed-round': () => 'Esta ronda no tiene límite de tiempo.',
      paused: () => 'La clase se ha pausado justo entonces. Repítelo cuando continúe.',
      'names-are-given': () => 'En esta clase, los nombres los pone tu profe.',
      'name-too-short': ({ min }) => `Un nombre necesita al menos ${min} letras.`,
      'name-not-allowed': () => 'Ese nombre no se puede usar. Si de verdad es el tuyo, díselo a tu profe.',
      'too-many-held': () => 'Ya tienes varias palabras esperando a tu profe.',
      'no-homework-rounds': () => 'Esta lección no tiene búsquedas ni carreras que se puedan jugar en casa.',
      'date-has-passed': () => 'Esa fecha ya ha pasado. Elige una posterior.',
      'homework-closed': () => 'El plazo de estos deberes ha terminado.',
      malformed: (refusal) => common.requestRefusals.malformed(refusal),
      'server-error': (refusal) => common.requestRefusals['server-error'](refusal),
      'host-only': () => 'Eso solo puede hacerlo un anfitrión.',
      'players-only': () => 'Estás mirando, así que no puedes hacer eso. Un anfitrión puede hacerte jugador.',
      'round-over': () => 'Eso llegó cuando la ronda ya había terminado.',
      'no-such-member': () => 'Esa persona ya no está en la sala.',
      'founder-stays': () => 'Quien creó la sala sigue siendo su anfitrión.',
      'command-too-large': () => 'Es demasiado para enviarlo de una vez. Prueba en dos mitades.',
      'room-too-large': ({ megabytes }) =>
        `Esta sala ha llegado a su límite de ${megabytes} MB. Aún puedes verla y exportar. Crea otra sala para seguir.`,
      'too-many-tables': ({ max }) =>
        `Una clase admite ${max} mesas entre todas sus rondas. Haz grupos más grandes o crea otra clase.`,
    },
    tryAgain: 'Reintentar',
  },
);
