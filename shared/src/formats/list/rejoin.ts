import { evidenceOf } from './evidence';
import { roleOf } from './header';
import type { Row, Separator } from './reading';
import type { Sections } from './sections';

/** Hand-typed clues hold commas with no quotes around them. Their pieces go back together. */
export function rejoinClues(sections: Sections, separator: Separator): Sections {
  const { header, body } = sections;
  if (separator !== 'comma' && separator !== 'semicolon') return sections;
  const isUneven = new Set(body.map(({ fields }) => fields.length)).size > 1;
  const isWordThenProse =
    isUneven &&
    !evidenceOf(body, 0).isProse &&
    body.every(({ fields }) => fields[1]) &&
    evidenceOf(body, 1).isProse;
  const width = header ? header.fields.length : isWordThenProse ? 2 : 0;
  if (width < 2 || (header && roleOf(header.fields.at(-1) ?? '') !== 'clue')) return sections;
  const rejoin = (row: Row): Row => {
    const clue = row.fields
      .slice(width - 1)
      .filter(Boolean)
      .join(separator === 'comma' ? ', ' : '; ');
    return row.fields.length > width ? { ...row, fields: [...row.fields.slice(0, width - 1), clue] } : row;
  };
  return { ...sections, body: body.map(rejoin) };
}
