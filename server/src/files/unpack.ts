import { accept, refuse, type Result } from '@gridhall/shared/core/result';
import { MAX_UNPACKED_BYTES, type FileRefusal } from '@gridhall/shared/formats/file';
import { Unzip, UnzipInflate, zipSync } from 'fflate';

/** An Office file's XML, by path in the archive. */
export type XmlParts = ReadonlyMap<string, Buffer>;

// Deflate expands about a thousandfold at most, so one slice overshoots the cap by 4 MB or less.
const SLICE_BYTES = 4096;
const END_OF_ARCHIVE = Buffer.from('504b0506', 'hex');

/** Counts the bytes as they come out, since the sizes that an archive declares can be false. */
export function unpackXmlParts(archive: Uint8Array): Result<XmlParts, FileRefusal> {
  if (!Buffer.from(archive).includes(END_OF_ARCHIVE)) return refuse({ code: 'damaged-file' });
  const parts = new Map<string, Buffer>();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    const isXml = /\.(xml|rels)$/.test(file.name);
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      unpacked += chunk.length;
      chunks.push(chunk);
      if (isLast) parts.set(file.name, Buffer.concat(chunks));
    };
    if (isXml) file.start();
  });
  unzip.register(UnzipInflate);

  try {
    for (let start = 0; start < archive.length; start += SLICE_BYTES) {
      const end = start + SLICE_BYTES;
      unzip.push(archive.subarray(start, end), end >= archive.length);
      if (unpacked > MAX_UNPACKED_BYTES) {
        return refuse({ code: 'unpacks-too-large', maxBytes: MAX_UNPACKED_BYTES });
      }
    }
  } catch {
    return refuse({ code: 'damaged-file' });
  }
  return accept(parts);
}

/** An archive for a reader, which then sees only the bytes that were measured. */
export function repacked(parts: XmlParts): Uint8Array<ArrayBuffer> {
  return new Uint8Array(zipSync(Object.fromEntries(parts), { level: 0 }));
}
