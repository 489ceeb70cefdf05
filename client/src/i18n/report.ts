import { count, dictionary } from './dictionary';

export const reportText = dictionary(
  {
    title: 'Report',
    empty: 'Nothing has been played yet.',
    rounds: 'Scores in each round',
    mean: (points: number, measure: string) => `${points}% ${measure} on average`,
    measures: { words: 'found', share: 'of an even share', par: 'of par', best: 'of the heat’s best' },
    band: (from: number, to: number, pupils: number) =>
      `${from} to ${to}%: ${count(pupils, 'pupil', 'pupils')}`,
    missed: 'Most missed words',
    byRound: 'Pupil by round',
    byWord: 'Pupil by word',
    pupil: 'Pupil',
    total: 'Total',
    found: 'found',
    notFound: 'missed',
    pointsHint:
      'Each round is worth up to 100 points: the share of words found, or of par. A group has its members’ average.',
    csv: 'Download CSV',
    xlsx: 'Download Excel',
  },
  {
    title: 'Informe',
    empty: 'Aún no se ha jugado nada.',
    rounds: 'Resultados de cada ronda',
    mean: (points, measure) => `${points} % ${measure}, de media`,
    measures: {
      words: 'de palabras',
      share: 'de su parte',
      par: 'del par',
      best: 'de la mejor marca de la manga',
    },
    band: (from, to, pupils) => `Del ${from} al ${to} %: ${count(pupils, 'estudiante', 'estudiantes')}`,
    missed: 'Palabras más falladas',
    byRound: 'Por ronda',
    byWord: 'Por palabra',
    pupil: 'Estudiante',
    total: 'Total',
    found: 'encontrada',
    notFound: 'fallada',
    pointsHint:
      'Cada ronda vale hasta 100 puntos: la parte de las palabras encontradas, o del par. Un grupo tiene la media de sus miembros.',
    csv: 'Descargar CSV',
    xlsx: 'Descargar Excel',
  },
);
