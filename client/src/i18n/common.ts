import type { ActivityName } from '@gridhall/shared/activities/catalog';
import type { RequestRefusal } from '../headless/http';
import { dictionary, wording } from './dictionary';

type Cards = Record<ActivityName, { name: string; short: string; blurb: string }>;

const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

export const common = dictionary(
  {
    home: 'Gridhall home',
    toHome: 'Go to the home page',
    close: 'Close',
    cancel: 'Cancel',
    loading: 'Loading…',
    reload: 'Reload',
    copy: 'Copy',
    copied: 'Copied.',
    copyByHand: 'The text is selected: copy it from there.',
    language: 'Language',
    wordsLanguage: 'Language of the words',
    otherLanguage: 'Another language',
    theme: 'Theme',
    themes: { auto: 'Auto', light: 'Light', dark: 'Dark' },
    go: 'Go!',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    cell: (row: number, col: number) => `row ${row}, column ${col}`,
    noPage: { title: 'There is no such page', advice: 'Check the address, or start from the home page.' },
    notOpened: 'That didn’t load. Check your connection and try again.',
    notLoaded: {
      title: 'This part didn’t load',
      advice: 'Check your connection and reload. Nothing is lost.',
    },
    activities: {
      build: { name: 'Build a word search', short: 'Build', blurb: 'By hand or from a list, with friends' },
      hunt: { name: 'Hunt words', short: 'Hunt', blurb: 'Together, or first to find' },
      race: { name: 'Race the trap board', short: 'Race', blurb: 'Grab gems, dodge traps' },
      design: { name: 'Design a trap board', short: 'Design', blurb: 'Paint it together, then race on it' },
      class: { name: 'Host a class', short: 'Class', blurb: 'One code, groups, a live report' },
    } satisfies Cards,
    solver: { name: 'Solve a grid', blurb: 'Paste any word search' },
    requestRefusals: wording<RequestRefusal>({
      unreachable: () => 'The server can’t be reached. Check your connection and try again.',
      'server-error': () => 'The server had a problem, and changed nothing. Try again.',
      'not-found': () => 'The server has no such thing. Check the link.',
      malformed: ({ field }) =>
        `The server didn’t understand that${field && ` (${field})`}. Reload and try again.`,
      'foreign-origin': () =>
        'The server doesn’t know itself by this address. Whoever runs it must set --public-url.',
      'cannot-save': () =>
        'The server can’t save just now: its disk is full, or its database is away. Try again soon.',
      'server-busy': ({ max }) => `The server already has ${max} files to work on. Try again in a moment.`,
      'too-many-requests': () =>
        'Your network has asked too much of the server. Wait a minute, and try again.',
      'too-many-rooms': ({ max }) =>
        `Your network has made ${max} rooms within an hour, which is the limit. Try again later.`,
      'too-many-wrong-codes': ({ max }) =>
        `Your network has tried ${max} wrong codes or passwords. Wait a minute, and try again.`,
      'took-too-long': ({ maxSeconds }) =>
        `That took over the limit of ${maxSeconds} s, and was stopped. Try something smaller.`,
      'out-of-memory': ({ maxMegabytes }) =>
        `That needed over the limit of ${maxMegabytes} MB, and was stopped. Try something smaller.`,
      'password-needed': () => 'This server needs its password for that. Ask whoever runs it.',
      'request-too-large': ({ maxBytes }) => `That is too large: the limit is ${megabytes(maxBytes)} MB.`,
    }),
  },
  {
    home: 'Inicio de Gridhall',
    toHome: 'Ir al inicio',
    close: 'Cerrar',
    cancel: 'Cancelar',
    loading: 'Cargando…',
    reload: 'Recargar',
    copy: 'Copiar',
    copied: 'Copiado.',
    copyByHand: 'El texto está seleccionado: cópialo desde ahí.',
    language: 'Idioma',
    wordsLanguage: 'Idioma de las palabras',
    otherLanguage: 'Otro idioma',
    theme: 'Tema',
    themes: { auto: 'Auto', light: 'Claro', dark: 'Oscuro' },
    go: '¡Ya!',
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    cell: (row, col) => `fila ${row}, columna ${col}`,
    noPage: { title: 'Esta página no existe', advice: 'Revisa la dirección o empieza desde el inicio.' },
    notOpened: 'No se ha cargado. Revisa tu conexión e inténtalo de nuevo.',
    notLoaded: {
      title: 'Esta parte no se ha cargado',
      advice: 'Revisa tu conexión y recarga. No se ha perdido nada.',
    },
    activities: {
      build: {
        name: 'Crea una sopa de letras',
        short: 'Crear',
        blurb: 'A mano o con una lista, entre amigos',
      },
      hunt: { name: 'Busca palabras', short: 'Buscar', blurb: 'En equipo, o a ver quién gana' },
      race: { name: 'Corre entre trampas', short: 'Carrera', blurb: 'Atrapa gemas, esquiva trampas' },
      class: { name: 'Dirige una clase', short: 'Clase', blurb: 'Un código, grupos e informe en directo' },
      design: { name: 'Diseña un tablero', short: 'Diseñar', blurb: 'Pinta gemas y trampas, y corre en él' },
    },
    solver: { name: 'Resuelve una sopa', blurb: 'Pega cualquier sopa de letras' },
    requestRefusals: {
      unreachable: () => 'No hay conexión con el servidor. Revisa tu red e inténtalo de nuevo.',
      'server-error': () => 'El servidor ha tenido un problema y no ha cambiado nada. Inténtalo de nuevo.',
      'not-found': () => 'Eso no existe en el servidor. Revisa el enlace.',
      malformed: ({ field }) =>
        `El servidor no lo ha entendido${field && ` (${field})`}. Recarga e inténtalo de nuevo.`,
      'foreign-origin': () =>
        'El servidor no reconoce esta dirección como suya. Quien lo administra debe indicar --public-url.',
      'cannot-save': () =>
        'El servidor no puede guardar ahora: su disco está lleno o su base de datos no responde. Inténtalo en un rato.',
      'server-busy': ({ max }) => `El servidor ya tiene ${max} archivos pendientes. Inténtalo en un momento.`,
      'too-many-requests': () =>
        'Tu red ha pedido demasiado al servidor. Espera un minuto e inténtalo de nuevo.',
      'too-many-rooms': ({ max }) =>
        `Tu red ha creado ${max} salas en una hora, que es el límite. Inténtalo más tarde.`,
      'too-many-wrong-codes': ({ max }) =>
        `Tu red ha probado ${max} códigos o contraseñas incorrectos. Espera un minuto e inténtalo de nuevo.`,
      'took-too-long': ({ maxSeconds }) =>
        `Ha superado el límite de ${maxSeconds} s y se ha detenido. Prueba con algo más pequeño.`,
      'out-of-memory': ({ maxMegabytes }) =>
        `Necesitaba más del límite de ${maxMegabytes} MB y se ha detenido. Prueba con algo más pequeño.`,
      'password-needed': () =>
        'Para eso hace falta la contraseña del servidor. Pídesela a quien lo administra.',
      'request-too-large': ({ maxBytes }) =>
        `Es demasiado grande: el límite es de ${megabytes(maxBytes)} MB.`,
    },
  },
);
