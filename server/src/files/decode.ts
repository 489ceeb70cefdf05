import { ENCODINGS, MAX_FILE_BYTES, type FileText } from '@gridhall/shared/formats/file';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

const DETECTED = ['ascii', 'utf-8-sig', 'utf-16', 'utf-32', ...ENCODINGS];

/** A short file gives the detector little to go on, so a person can name the encoding instead. */
export function decodeText(bytes: Uint8Array, chosen?: string): FileText {
  const encoding =
    chosen ?? chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: MAX_FILE_BYTES }).encoding;
  // The detector has its own names for plain ASCII and for UTF-8 with a mark, and none for what it takes to be binary.
  const name =
    !encoding || /^(?:ascii|utf-8)/i.test(encoding)
      ? 'UTF-8'
      : encoding.replace(/^utf-16-le$/, 'UTF-16LE').replace(/^utf-16-be$/, 'UTF-16BE');
  return { text: iconv.decode(bytes, name), encoding: name };
}
