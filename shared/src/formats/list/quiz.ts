import type { Row } from './reading';

const QUESTION = /^(?:question|pregunta)(?! ?(?:#|no\b|number|type))/i;
const RIGHT_ANSWER = /^(?:correct|right answer|respuestas? correcta)/i;
const OPTION = /^(?:answer|option|choice|respuesta|opción) ?[1-6a-f]\b|^[a-f]$/i;
const MAX_ROWS_ABOVE = 15;

/**
 * A question sheet, as Kahoot, Blooket and Gimkit take them, with the right answer written out where
 * it was given by its number. Null for any other table.
 */
export function asQuiz(rows: readonly Row[]): Row[] | null {
  const has = ({ fields }: Row, name: RegExp): boolean => fields.some((field) => name.test(field));
  const at = rows.slice(0, MAX_ROWS_ABOVE).findIndex((row) => has(row, QUESTION) && has(row, RIGHT_ANSWER));
  const header = rows[at];
  if (!header) return null;
  const question = header.fields.findIndex((name) => QUESTION.test(name));
  const right = header.fields.findIndex((name) => RIGHT_ANSWER.test(name));
  const options = header.fields.flatMap((name, column) => (OPTION.test(name) ? [column] : []));

  const answerIn = ({ fields }: Row): string => {
    const given = fields[right] ?? '';
    const [, mark] = /^([1-6a-f])(?:[,. ]|$)/i.exec(given) ?? [];
    const isByMark =
      mark !== undefined && !options.some((column) => fields[column] === given && !/^\d/.test(given));
    const column = isByMark ? options[(parseInt(mark, 16) - 1) % 9] : undefined;
    return column === undefined ? given : (fields[column] ?? '');
  };
  // The sheet's instructions, wrong answers and time limits have no use here.
  return [
    { ...header, fields: ['Answer', 'Question'], isHeader: true },
    ...rows.slice(at + 1).map((row) => ({ ...row, fields: [answerIn(row), row.fields[question] ?? ''] })),
  ];
}
