import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import {
  MAX_FILE_BYTES,
  MAX_TEXT_LENGTH,
  type FileRefusal,
  type FileText,
} from '@gridhall/shared/formats/file';
import { decodeText } from './decode';
import { kindOf } from './signatures';

/** A file as text for the list and grid readers. */
export async function fileToText(bytes: Uint8Array): Promise<Result<FileText, FileRefusal>> {
  if (bytes.length > MAX_FILE_BYTES) return refuse({ code: 'file-too-large', maxBytes: MAX_FILE_BYTES });
  const kind = kindOf(bytes);
  if (kind !== null && kind !== 'zip') return refuse({ code: 'unsupported-file', kind });
  const file = kind === 'zip' ? await officeToText(bytes) : decodeText(bytes);
  const isTooLong = file.ok && file.value.text.length > MAX_TEXT_LENGTH;
  return isTooLong ? refuse({ code: 'too-much-text', max: MAX_TEXT_LENGTH }) : file;
}

async function officeToText(bytes: Uint8Array): Promise<Result<FileText, FileRefusal>> {
  // Loaded on demand, so that a command given plain text starts quickly.
  const { unpackXmlParts } = await import('./unpack');
  const parts = unpackXmlParts(bytes);
  if (!parts.ok) return parts;

  if (parts.value.has('xl/workbook.xml')) {
    const { workbookToText } = await import('./xlsx');
    return workbookToText(parts.value);
  }
  const document = parts.value.get('word/document.xml');
  if (document) {
    const { documentToText } = await import('./docx');
    return accept({ text: documentToText(document.toString()), encoding: 'docx' });
  }
  return refuse({
    code: 'unsupported-file',
    kind: parts.value.has('content.xml') ? 'open-document' : 'archive',
  });
}
