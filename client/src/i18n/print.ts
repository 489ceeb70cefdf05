import type { PrintRefusal } from '@gridhall/shared/formats/sheet/options';
import { count, dictionary, wording } from './dictionary';

export const printText = dictionary(
  {
    title: 'Print and save',
    preview: 'Preview of the sheet',
    paper: 'Paper',
    papers: { a4: 'A4', letter: 'Letter' },
    list: 'List',
    lists: { words: 'Words', clues: 'Clues', both: 'Both' },
    language: 'Instructions in',
    languages: { en: 'English', es: 'Spanish' },
    nameLine: 'Name line',
    key: 'Answer key on its own page',
    largePrint: 'Large print',
    copies: 'Class set: different arrangements',
    pdf: 'Download PDF',
    working: 'Working…',
    browser: 'Print from the browser',
    saveAs: 'Or save as',
    formats: { png: 'PNG', svg: 'SVG', txt: 'Text', ipuz: 'ipuz' },
    withKey: 'Show the answers in pictures',
    ipuzHint: 'An ipuz file keeps everything, and opens here again.',
    fileName: 'word search',
    unplaced: (words: number, labels: string) =>
      `${count(words, 'word is', 'words are')} not placed, and won’t be on the sheet: ${labels}.`,
    flawed: 'Something in the grid is marked in red. Have a look before you hand it out.',
    noWords: 'No word is placed yet, so the sheet has nothing to find.',
    refusals: wording<PrintRefusal>({
      'unprintable-script': ({ sample }) =>
        `A PDF can’t set “${sample}” correctly. Print from the browser instead, which can.`,
      'too-many-pages': ({ max }) => `That would be over the limit of ${max} pages. Ask for fewer copies.`,
      'bad-copy-count': ({ max }) => `A class set has from 1 to ${max} copies.`,
      'too-tight-to-vary': ({ made, copies }) =>
        `The grid is too tight for ${copies} arrangements: ${made} could be made. Enlarge it, or ask for fewer.`,
      'too-few-arrangements': ({ made, copies }) =>
        `These words have only ${made} arrangements, not ${copies}. Enlarge the grid, or allow more directions.`,
    }),
  },
  {
    title: 'Imprimir y guardar',
    preview: 'Vista previa de la hoja',
    paper: 'Papel',
    papers: { a4: 'A4', letter: 'Carta' },
    list: 'Lista',
    lists: { words: 'Palabras', clues: 'Pistas', both: 'Ambas' },
    language: 'Instrucciones en',
    languages: { en: 'Inglés', es: 'Español' },
    nameLine: 'Línea para el nombre',
    key: 'Solución en página aparte',
    largePrint: 'Letra grande',
    copies: 'Para la clase: versiones distintas',
    pdf: 'Descargar PDF',
    working: 'Preparando…',
    browser: 'Imprimir desde el navegador',
    saveAs: 'O guardar como',
    formats: { png: 'PNG', svg: 'SVG', txt: 'Texto', ipuz: 'ipuz' },
    withKey: 'Mostrar la solución en las imágenes',
    ipuzHint: 'Un archivo ipuz lo conserva todo y se puede volver a abrir aquí.',
    fileName: 'sopa de letras',
    unplaced: (words, labels) =>
      `Hay ${count(words, 'palabra', 'palabras')} sin colocar, fuera de la hoja: ${labels}.`,
    flawed: 'Hay algo marcado en rojo en la cuadrícula. Revísalo antes de repartirla.',
    noWords: 'Aún no hay palabras colocadas, así que en la hoja no hay nada que buscar.',
    refusals: {
      'unprintable-script': ({ sample }) =>
        `Un PDF no puede componer bien «${sample}». Imprime desde el navegador, que sí puede.`,
      'too-many-pages': ({ max }) => `Superaría el límite de ${max} páginas. Pide menos copias.`,
      'bad-copy-count': ({ max }) => `Se pueden hacer entre 1 y ${max} versiones.`,
      'too-tight-to-vary': ({ made, copies }) =>
        `La cuadrícula es muy justa para ${copies} versiones: han salido ${made}. Agrándala o pide menos.`,
      'too-few-arrangements': ({ made, copies }) =>
        `Estas palabras solo dan para ${made} versiones, no ${copies}. Agranda la cuadrícula o permite más direcciones.`,
    },
  },
);
