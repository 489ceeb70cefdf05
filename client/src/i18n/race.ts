import type { RaceRefusal } from '@gridhall/shared/activities/race/types';
import { count, dictionary, wording } from './dictionary';

/** The room words the first. The rest are what a command gets for crossing another, and the screen shows why. */
type Unworded = 'host-only' | 'already-begun' | 'not-playing' | 'wrong-cell' | 'wrong-mode' | 'no-such-cell';

export const raceText = dictionary(
  {
    modes: {
      scramble: { name: 'Scramble', blurb: 'One board for everyone. Get to the gems first.' },
      classic: { name: 'Classic', blurb: 'Your own copy of the board, and only so many moves.' },
      plan: { name: 'Plan', blurb: 'Write your route in secret. Then all play at once.' },
      fog: { name: 'Fog', blurb: 'The traps are hidden. Read the numbers to miss them.' },
    },
    bots: { easy: 'Rusty', medium: 'Sprocket', hard: 'Turbo' },
    botName: (name: string) => `${name} (bot)`,
    preparing: 'Making a board…',
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    board: 'Trap board',
    boardHelp: 'Move with the arrow keys, or U for up, D for down, L for left and R for right.',
    hints: {
      keys: 'Move with the arrow keys, or U ↑ D ↓ L ← R →',
      touch: 'Swipe, or press the arrows',
      plan: (example: string) => `Tap out a route, or write its letters. A number repeats: ${example}`,
      fog: 'A number counts the traps in the eight cells round it. Flag those that you suspect.',
      unflag: 'You can’t step on a flag. To lift one, press Flag and tap it.',
    },
    compromises: {
      'easier-than-asked': 'These settings allow no harder board than this.',
      'harder-than-asked': 'These settings allow no easier board than this.',
      'other-item-count': 'This size doesn’t fit the usual number of gems.',
    },
    pad: 'Moves',
    moves: { U: 'Up', D: 'Down', L: 'Left', R: 'Right' },
    getReady: (seconds: number) => `The race starts in ${seconds} seconds.`,
    score: 'Score',
    par: (score: number) => `Par ${score}`,
    target: (score: number) => `Target ${score}`,
    goal: (score: number) => `First to ${score}`,
    movesLeft: (moves: number) => `${count(moves, 'move', 'moves')} left`,
    movesMade: (moves: number) => count(moves, 'move', 'moves'),
    outcomes: { item: 'Item collected!', trap: 'You hit a trap!' },
    blocked: 'You can’t go that way.',
    coming: 'gem on its way',
    nearestGem: (place: string) => `Nearest gem: ${place}.`,
    trapsBeside: (ways: string) => `Trap: ${ways}.`,
    sound: 'Sound',
    finish: 'Finish',
    finishing: {
      ask: { title: 'Finish your race?', deed: 'Finish now', refusal: 'Keep racing' },
      loss: (moves: number) =>
        `You have ${count(moves, 'move', 'moves')} left and a gem in reach. Once you finish, you can’t move again in this round.`,
    },
    ending: {
      ask: { title: 'End the round for everyone?', refusal: 'Let it go on' },
      cutsOff: (names: string, people: number) =>
        `${names} ${people === 1 ? 'hasn’t' : 'haven’t'} finished, and will be scored as things stand.`,
      cutsOffAnyone: 'Whoever hasn’t finished will be scored as things stand.',
    },
    away: {
      who: (names: string, people: number) => `${names} ${people === 1 ? 'is' : 'are'} away.`,
      canJoin: 'They can join the round when they’re back.',
      wouldMiss: 'They’ll miss a timed round that starts without them.',
    },
    finished: 'finished',
    watching: 'You’re watching this one, and will be in the next.',
    leader: (name: string, score: number) => `${name} leads with ${score}.`,
    fog: {
      flag: 'Flag',
      flagHelp: 'Tap a cell to flag it, and again to unflag it. Press Flag to walk again.',
      help: 'Shift with an arrow flags the cell on that side, or unflags it.',
      flagged: 'flagged',
      unflagged: 'flag removed',
      guarded: 'You flagged that cell. To unflag it, press Flag and tap it.',
      around: (traps: number) => `${count(traps, 'trap', 'traps')} around`,
    },
    plan: {
      route: 'Your route',
      undo: 'Take back the last step',
      ready: 'Ready',
      isReady: 'ready',
      change: 'Change my route',
      tooLate: 'Your last changes to your route arrived after the round had ended, so they weren’t played.',
      waiting: 'Your route is in. Waiting for the others…',
    },
    refusals: wording<Exclude<RaceRefusal, { code: Unworded }>>({
      'no-own-board': () => 'This room has no board of its own yet. Design one first.',
      'unplayable-board': () => 'That board has no gem that every start can reach.',
      'too-early': () => 'Wait for “Go!”.',
      'slow-down': () => 'Those steps arrived too close together.',
      blocked: () => 'You can’t go that way.',
      'route-character': ({ character }) =>
        `“${character}” isn’t a move. Use U (up), D (down), L (left) and R (right).`,
      'route-bracket': ({ position }) => `The bracket at character ${position} has no partner.`,
      'route-count': ({ position }) =>
        `The number at character ${position} must be 1 or more, with a move after it.`,
      'route-too-long': ({ budget }) => `That is more than ${count(budget, 'move', 'moves')}.`,
      'route-blocked': ({ step }) => `Step ${step} leaves the board or hits a wall.`,
    }),
  },
  {
    modes: {
      scramble: { name: 'Rebatiña', blurb: 'Un tablero para todos. Llega antes a las gemas.' },
      classic: { name: 'Clásico', blurb: 'Tu propia copia del tablero y los movimientos contados.' },
      plan: { name: 'Plan', blurb: 'Escribe tu ruta en secreto. Luego salen todas a la vez.' },
      fog: { name: 'Niebla', blurb: 'Las trampas no se ven. Evítalas leyendo los números.' },
    },
    bots: { easy: 'Chatarra', medium: 'Tuerca', hard: 'Turbo' },
    botName: (name) => `${name} (bot)`,
    preparing: 'Creando un tablero…',
    round: (round, rounds) => `Ronda ${round} de ${rounds}`,
    board: 'Tablero de trampas',
    boardHelp:
      'Muévete con las flechas, o con U para arriba, D para abajo, L para la izquierda y R para la derecha.',
    hints: {
      keys: 'Muévete con las flechas del teclado',
      touch: 'Desliza o pulsa las flechas',
      plan: (example) => `Toca o escribe la ruta (ojo: D es abajo). Un número repite: ${example}`,
      fog: 'El número cuenta las trampas de las ocho casillas vecinas. Marca las que sospeches.',
      unflag: 'Una bandera no se pisa. Para quitarla, pulsa Marcar y tócala.',
    },
    compromises: {
      'easier-than-asked': 'Estos ajustes no permiten un tablero más difícil.',
      'harder-than-asked': 'Estos ajustes no permiten un tablero más fácil.',
      'other-item-count': 'En este tamaño no cabe el número habitual de gemas.',
    },
    pad: 'Movimientos',
    moves: { U: 'Arriba', D: 'Abajo', L: 'Izquierda', R: 'Derecha' },
    getReady: (seconds) => `La carrera empieza en ${seconds} segundos.`,
    score: 'Puntos',
    par: (score) => `Par ${score}`,
    target: (score) => `Objetivo ${score}`,
    goal: (score) => `Gana quien llegue a ${score}`,
    movesLeft: (moves) => (moves === 1 ? 'Queda 1 paso' : `Quedan ${moves} pasos`),
    movesMade: (moves) => count(moves, 'movimiento', 'movimientos'),
    outcomes: { item: '¡Gema conseguida!', trap: '¡Has caído en una trampa!' },
    blocked: 'Por ahí no se puede pasar.',
    coming: 'gema en camino',
    nearestGem: (place) => `Gema más cercana: ${place}.`,
    trapsBeside: (ways) => `Trampa: ${ways}.`,
    sound: 'Sonido',
    finish: 'Terminar',
    finishing: {
      ask: { title: '¿Terminar tu carrera?', deed: 'Terminar ya', refusal: 'Seguir corriendo' },
      loss: (moves) =>
        `Aún tienes ${count(moves, 'movimiento', 'movimientos')} y una gema a tu alcance. Si terminas, no podrás moverte más en esta ronda.`,
    },
    ending: {
      ask: { title: '¿Acabar la ronda para todos?', refusal: 'Dejar que siga' },
      cutsOff: (names, people) =>
        people === 1
          ? `${names} no ha terminado y se quedará con lo que lleva.`
          : `${names} no han terminado y se quedarán con lo que llevan.`,
      cutsOffAnyone: 'Quien no haya terminado se quedará con lo que lleva.',
    },
    away: {
      who: (names, people) => `${names} ${people === 1 ? 'está ausente' : 'están ausentes'}.`,
      canJoin: 'Al volver se puede entrar en la ronda.',
      wouldMiss: 'Quien no está al empezar se pierde una ronda con tiempo.',
    },
    finished: 'ha terminado',
    watching: 'Esta la miras; correrás en la siguiente.',
    leader: (name, score) => `${name} va en cabeza con ${score}.`,
    fog: {
      flag: 'Marcar',
      flagHelp: 'Toca una casilla para marcarla, y otra vez para desmarcarla. Pulsa Marcar para andar.',
      help: 'Mayús con una flecha marca o desmarca la casilla de ese lado.',
      flagged: 'marcada',
      unflagged: 'marca quitada',
      guarded: 'Marcaste esa casilla. Para desmarcarla, pulsa Marcar y tócala.',
      around: (traps) => `${count(traps, 'trampa', 'trampas')} alrededor`,
    },
    plan: {
      route: 'Tu ruta',
      undo: 'Quitar el último paso',
      ready: 'Listo',
      isReady: 'listo',
      change: 'Cambiar mi ruta',
      tooLate: 'Los últimos cambios de tu ruta llegaron con la ronda ya acabada, así que no se jugaron.',
      waiting: 'Ruta entregada. Esperando a los demás…',
    },
    refusals: {
      'no-own-board': () => 'Esta sala aún no tiene tablero propio. Diseña uno primero.',
      'unplayable-board': () => 'En ese tablero no se llega a una gema desde cada salida.',
      'too-early': () => 'Espera al «¡Ya!».',
      'slow-down': () => 'Esos pasos han llegado demasiado seguidos.',
      blocked: () => 'Por ahí no se puede pasar.',
      'route-character': ({ character }) =>
        `«${character}» no es un movimiento. Usa U (arriba), D (abajo), L (izquierda) y R (derecha).`,
      'route-bracket': ({ position }) => `Al paréntesis del carácter ${position} le falta su pareja.`,
      'route-count': ({ position }) =>
        `El número del carácter ${position} debe ser 1 o más y llevar un movimiento detrás.`,
      'route-too-long': ({ budget }) => `Eso es más de ${count(budget, 'movimiento', 'movimientos')}.`,
      'route-blocked': ({ step }) => `El paso ${step} se sale del tablero o choca con un muro.`,
    },
  },
);
