import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import { MAX_DOCUMENT_TAGS, type FileRefusal, type FileText } from '@gridhall/shared/formats/file';
import mammoth from 'mammoth';
import { toTabbedLine } from './tabbed';
import { repacked, type XmlParts } from './unpack';

/** The part of mammoth's document tree that is used here. */
interface Element {
  readonly type: string;
  readonly value?: string;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly numbering?: object | null;
  readonly children?: readonly Element[];
}

const HEADING_STYLE = /^(?:title|heading|t.?tulo)/i;
const MOST_WORDS_IN_A_TERM = 3;

/** A Word document's paragraphs, a line each, and its tables as tab-separated rows. */
export async function documentToText(parts: XmlParts): Promise<Result<FileText, FileRefusal>> {
  // The reader builds a tree of every tag, at about a kilobyte each.
  if (hasTooManyTags(parts)) return refuse({ code: 'document-too-large' });
  let text = '';
  const transformDocument = (document: Element): Element => {
    text = linesOf(document).join('\n');
    return { ...document, children: [] };
  };
  try {
    await mammoth.convertToHtml({ buffer: Buffer.from(repacked(parts)) }, { transformDocument });
  } catch {
    return refuse({ code: 'damaged-file' });
  }
  return accept({ text, encoding: 'docx' });
}

function hasTooManyTags(parts: XmlParts): boolean {
  let tags = 0;
  for (const part of parts.values()) {
    for (let at = part.indexOf('<'); at !== -1; at = part.indexOf('<', at + 1)) {
      if (++tags > MAX_DOCUMENT_TAGS) return true;
    }
  }
  return false;
}

function linesOf(element: Element): string[] {
  const { type, children = [] } = element;
  if (type === 'paragraph') return (markerOf(element) + textOf(element)).split('\n');
  return type === 'tableRow'
    ? rowLines(children.map((cell) => linesOf(cell).filter((line) => line.trim())))
    : children.flatMap(linesOf);
}

/** Word keeps headings and numbering out of the text, and the list reader finds a title by them. */
function markerOf({ styleId, styleName, numbering }: Element): string {
  if (HEADING_STYLE.test(styleName ?? styleId ?? '')) return '# ';
  return numbering ? '• ' : '';
}

function textOf({ type, value = '', children = [] }: Element): string {
  if (type === 'tab') return '\t';
  if (type === 'break') return '\n';
  return type === 'text' ? value.replaceAll('\u2011', '-') : children.map(textOf).join('');
}

/** A box round a list, or a word bank with several words in each cell, is not a row of a table. */
function rowLines(cells: readonly string[][]): string[] {
  const [first = []] = cells.filter((lines) => lines.length > 0);
  const isShort = (line: string): boolean =>
    line.replace(/^• /, '').split(' ').length <= MOST_WORDS_IN_A_TERM;
  if (first.length > 1 && (cells.length === 1 || cells.flat().every(isShort))) return cells.flat();
  return [toTabbedLine(cells.map((lines) => lines.map((line) => line.replace(/^[#•] /, '')).join(' ')))];
}
