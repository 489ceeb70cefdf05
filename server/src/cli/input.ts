import { createReadStream } from 'node:fs';
import { MAX_FILE_BYTES, type FileChoices } from '@gridhall/shared/formats/file';
import { describeOpening, describeSource } from './input-notices';
import { FILE_WORDING } from './input-refusals';
import { orComplain, UsageError } from './usage-error';

const READ_FAILURES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'you have no permission to read it',
};

export function inputName(path: string): string {
  return path === '-' ? 'standard input' : path;
}

/** A file's text, and what to call it in a notice. `-` is standard input. */
export async function openInput(
  path: string,
  { sheet, encoding }: FileChoices = {},
): Promise<{ text: string; source: string; hints: string[] }> {
  const name = inputName(path);
  // The detector of encodings takes 10 MB, which a server shouldn't hold.
  const { fileToText } = await import('../files/file-to-text');
  const file = orComplain(await fileToText(await readBytes(path), { sheet, encoding }), FILE_WORDING, name);
  return {
    text: file.text,
    source: describeSource(name, file),
    hints: describeOpening(file, { sheet, encoding }),
  };
}

/** Stops once past the limit, so that an endless pipe is refused like any large file. */
async function readBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new UsageError(`${inputName(path)}: ${READ_FAILURES[code] ?? message}`);
  }
  return Buffer.concat(chunks);
}
