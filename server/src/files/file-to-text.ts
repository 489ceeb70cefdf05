import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import {
  MAX_FILE_BYTES,
  MAX_TEXT_LENGTH,
  type FileChoices,
  type FileRefusal,
  type FileText,
} from '@gridhall/shared/formats/file';
import iconv from 'iconv-lite';
import { decodeText } from './decode';
import { kindOf } from './signatures';

type Opened = Result<FileText, FileRefusal>;

/** A file as text for the list and grid readers. */
export async function fileToText(bytes: Uint8Array, { sheet, encoding }: FileChoices = {}): Promise<Opened> {
  if (bytes.length > MAX_FILE_BYTES) return refuse({ code: 'file-too-large', maxBytes: MAX_FILE_BYTES });
  const kind = kindOf(bytes);
  if (kind !== null && kind !== 'zip') return refuse({ code: 'unsupported-file', kind });
  const file = kind === 'zip' ? await officeToText(bytes, sheet) : plainText(bytes, encoding);
  const isTooLong = file.ok && file.value.text.length > MAX_TEXT_LENGTH;
  return isTooLong ? refuse({ code: 'too-much-text', max: MAX_TEXT_LENGTH }) : file;
}

function plainText(bytes: Uint8Array, encoding: string | undefined): Opened {
  if (encoding !== undefined && !iconv.encodingExists(encoding)) return refuse({ code: 'unknown-encoding' });
  const file = decodeText(bytes, encoding);
  // Some editors pad a text file with NULs, but only at its end.
  return /\0[^\0]/.test(file.text) ? refuse({ code: 'unsupported-file', kind: 'binary' }) : accept(file);
}

async function officeToText(bytes: Uint8Array, sheet: string | undefined): Promise<Opened> {
  // Loaded on demand, so that a command given plain text starts quickly.
  const { unpackXmlParts } = await import('./unpack');
  const parts = unpackXmlParts(bytes);
  if (!parts.ok) return parts;

  if (parts.value.has('xl/workbook.xml')) {
    const { workbookToText } = await import('./xlsx');
    return workbookToText(parts.value, sheet);
  }
  if ([...parts.value.keys()].some((path) => path.startsWith('word/'))) {
    const { documentToText } = await import('./docx');
    return documentToText(parts.value);
  }
  return refuse({
    code: 'unsupported-file',
    kind: parts.value.has('content.xml') ? 'open-document' : 'archive',
  });
}
