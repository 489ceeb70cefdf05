import type { InterfaceLanguage } from '@gridhall/shared/core/languages';
import type { Result } from '@gridhall/shared/core/result';
import type { FileChoices, FileRefusal, FileText } from '@gridhall/shared/formats/file';
import type { PrintRefusal } from '@gridhall/shared/formats/sheet/options';
import type { PrintRequest } from '@gridhall/shared/protocol/schemas';
import type { Report } from '@gridhall/shared/room/class/results/report';
import type { Puzzle } from '@gridhall/shared/wordsearch/puzzle';
import { classSet } from '../print/class-set';
import type { TermOrder } from '../print/term-files';

// What routes hand to a worker. The heavy libraries load only in a worker that needs them.

export { makeDaily } from '@gridhall/shared/solo/daily';

export async function readFile({
  bytes,
  ...choices
}: FileChoices & { bytes: Uint8Array }): Promise<Result<FileText, FileRefusal>> {
  const { fileToText } = await import('../files/file-to-text');
  return fileToText(bytes, choices);
}

export function makeCopies({ draft, copies }: PrintRequest): Result<Puzzle[], PrintRefusal> {
  // Seeded by the puzzle, so that printing it again gives sheets that match the keys already printed.
  return classSet(draft, copies, draft.filler.join(''));
}

export async function makePdf(request: PrintRequest): Promise<Result<Uint8Array, PrintRefusal>> {
  const puzzles = makeCopies(request);
  if (!puzzles.ok) return puzzles;
  const { writePdf } = await import('../print/pdf');
  return writePdf(puzzles.value, request.options);
}

export async function writeReport(order: {
  report: Report;
  format: 'csv' | 'xlsx';
  language: InterfaceLanguage;
  separator: ',' | ';' | undefined;
}): Promise<Uint8Array> {
  const { reportAsCsv, reportAsXlsx } = await import('../print/report-files');
  const { report, format, language, separator } = order;
  return format === 'csv' ? reportAsCsv(report, language, separator) : reportAsXlsx(report, language);
}

export async function writeTerm(order: TermOrder): Promise<Uint8Array> {
  const { termAsFile } = await import('../print/term-files');
  return termAsFile(order);
}
