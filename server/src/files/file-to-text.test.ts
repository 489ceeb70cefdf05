import { readFile } from 'node:fs/promises';
import {
  MAX_DOCUMENT_TAGS,
  MAX_FILE_BYTES,
  MAX_TEXT_LENGTH,
  MAX_UNPACKED_BYTES,
} from '@gridhall/shared/formats/file';
import { readGrid } from '@gridhall/shared/formats/grid/read-grid';
import { readList } from '@gridhall/shared/formats/list/read-list';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { fileToText } from './file-to-text';
import {
  documentOf,
  documentWith,
  farCellWorkbook,
  repeatingWorkbook,
  rowAt,
  workbookOf,
} from './testing/office-files';

const office = (name: string) => readFile(new URL(`fixtures/office/${name}`, import.meta.url));

async function outcomeOf(bytes: Uint8Array): Promise<any> {
  const result = await fileToText(bytes);
  return result.ok ? result.value : result.refusal;
}

describe('text files', () => {
  it.each([
    ['UTF-8', 'año\nкошка', false],
    ['UTF-8', 'año\nкошка', true],
    ['UTF-16', 'año\n猫', true],
    ['UTF-16LE', 'año\nárbol', false],
    ['UTF-16BE', 'кошка\nсобака', false],
    ['UTF-32', 'año\n猫', true],
    ['Windows-1252', 'élève\nforêt – “fenêtre”\ngarçon', false],
    ['Windows-1251', 'кошка\nсобака', false],
    ['Windows-1253', 'θάλασσα\nήλιος', false],
    ['Windows-1250', 'řeka\nžena\nčlověk', false],
  ])('decodes %s %j, with a mark: %s', async (encoding, text, addBOM) => {
    expect(await outcomeOf(iconv.encode(text, encoding, { addBOM }))).toEqual({ text, encoding });
  });

  it('decodes as it is told, and names an encoding that it does not know', async () => {
    const bytes = iconv.encode('año\nniño', 'win1252');
    expect(await fileToText(bytes, { encoding: 'cp1252' })).toMatchObject({ value: { text: 'año\nniño' } });
    expect(await fileToText(bytes, { encoding: 'cp1250' })).toMatchObject({ value: { text: 'ańo\nnińo' } });
    expect(await fileToText(bytes, { encoding: 'martian' })).toMatchObject({
      refusal: { code: 'unknown-encoding' },
    });
  });

  it('takes a file at the limit, and refuses one byte more', async () => {
    expect((await fileToText(Buffer.alloc(MAX_FILE_BYTES, 'a'))).ok).toBe(true);
    expect(await outcomeOf(Buffer.alloc(MAX_FILE_BYTES + 1, 'a'))).toMatchObject({ code: 'file-too-large' });
  });

  it.each(['BMW\nAudi', 'PK\nRIFF', 'GIF\nPNG'])('does not take %j for a binary file', async (text) => {
    expect(await outcomeOf(Buffer.from(text))).toMatchObject({ text });
  });
});

describe('other files', () => {
  it.each([
    ['pdf', Buffer.from('%PDF-1.7\n')],
    ['image', Buffer.from('89504e470d0a1a0a', 'hex')],
    ['image', Buffer.from('ffd8ffe000104a464946', 'hex')],
    ['old-office', Buffer.from('d0cf11e0a1b11ae10000', 'hex')],
    ['rtf', Buffer.from('{\\rtf1\\ansi cat}')],
    ['open-document', zipSync({ 'content.xml': strToU8('<office/>') })],
    ['archive', zipSync({ 'words.txt': strToU8('cat') })],
    ['binary', Buffer.from('7f454c4602010100000000000000000003003e', 'hex')],
  ])('names a file of kind %s', async (kind, bytes) => {
    expect(await outcomeOf(bytes)).toEqual({ code: 'unsupported-file', kind });
  });
});

describe('Office files', () => {
  it("reads a workbook's first sheet that holds anything", async () => {
    const { text, ...source } = await outcomeOf(await office('vocabulary.xlsx'));
    expect(source).toEqual({ encoding: 'xlsx', sheets: ['Words', 'Other'], sheet: 'Words' });
    expect(readList(text)).toMatchObject({
      value: {
        title: 'Unidad 3',
        entries: [
          { label: 'año', clue: 'doce meses' },
          { label: 'árbol', clue: '"da sombra", y fruta' },
          { label: 'TRUE', clue: 'no es falso' },
        ],
      },
    });
  });

  it('reads a grid of codes from anywhere on a sheet', async () => {
    const { text } = await outcomeOf(await office('grid.xlsx'));
    expect(readGrid(text)).toMatchObject({ value: { size: { rows: 2, cols: 3 }, cells: [...'catxyz'] } });
  });

  it("reads a document's paragraphs and tables", async () => {
    expect(await outcomeOf(await office('paragraphs.docx'))).toEqual({
      text: '# Animals\nelephant\ncat & mouse\nowl\nhen',
      encoding: 'docx',
    });
    expect((await outcomeOf(await office('table.docx'))).text).toBe(
      'Word\tClue\nriver\tflows\ndelta\twhere it ends',
    );
  });

  it.each([
    ['other', { sheet: 'Other' }],
    ['3', { sheet: 'Other' }],
    ['Nowhere', { code: 'no-such-sheet', sheets: ['Words', 'Other'] }],
  ])('reads the sheet %j when asked', async (sheet, outcome) => {
    const result = await fileToText(await office('vocabulary.xlsx'), { sheet });
    expect(result.ok ? result.value : result.refusal).toMatchObject(outcome);
  });

  it("reads a document's text box once", async () => {
    const box = '<w:txbxContent><w:p><w:r><w:t>comet</w:t></w:r></w:p></w:txbxContent>';
    const body = `<w:p><w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing>${box}</w:drawing></mc:Choice>
      <mc:Fallback><w:pict><v:shape><v:textbox>${box}</v:textbox></v:shape></w:pict></mc:Fallback></mc:AlternateContent></w:r></w:p>`;
    expect((await outcomeOf(documentWith(body))).text.trim()).toBe('comet');
  });

  it('refuses a document of more tags than its reader could hold', async () => {
    expect(await outcomeOf(documentWith('<w:p/>'.repeat(MAX_DOCUMENT_TAGS)))).toEqual({
      code: 'document-too-large',
    });
  });

  it('refuses a sheet with a far-off cell', async () => {
    expect(await outcomeOf(await office('far-cell.xlsx'))).toMatchObject({ code: 'workbook-too-large' });
  });

  it.each([
    ['a character reference', farCellWorkbook(), 'workbook-too-large'],
    ['a prefix', workbookOf('<x:row><x:c x:r="XFD1048576"><x:v>1</x:v></x:c></x:row>'), 'workbook-too-large'],
    ['an exponent', workbookOf(rowAt('A', '1e9')), 'damaged-file'],
    ['lower case', workbookOf(rowAt('zzzzzz', 1)), 'damaged-file'],
  ])('sees a far-off cell that is written with %s', async (_, workbook, code) => {
    expect(await outcomeOf(workbook)).toMatchObject({ code });
  });

  it('does not take text in a cell for a reference', async () => {
    const row = '<row r="1"><c r="A1" t="inlineStr"><is><t>circle r="ZZ999999"</t></is></c></row>';
    expect(await outcomeOf(workbookOf(row))).toMatchObject({ text: 'circle r="ZZ999999"' });
  });

  it.each([
    ['one long string in many cells', () => repeatingWorkbook(10_000, 'a'.repeat(32_000))],
    ['cells that are mostly spaces', () => repeatingWorkbook(10_000, `a${' '.repeat(32_000)}b`)],
    ['a long document', () => documentOf(['a'.repeat(MAX_TEXT_LENGTH - 1), 'b'])],
  ])('refuses the text of %s', async (_, make) => {
    const { code, max } = await outcomeOf(make());
    expect([code, max]).toEqual(['too-much-text', MAX_TEXT_LENGTH]);
  });

  it.each([
    ['workbook', (text: string) => repeatingWorkbook(1, text)],
    ['document', (text: string) => documentOf([text])],
  ])('takes a %s whose text is at the limit', async (_, make) => {
    expect((await outcomeOf(make('a'.repeat(MAX_TEXT_LENGTH)))).text.length).toBe(MAX_TEXT_LENGTH);
  });

  it('refuses what unpacks past the cap, whatever size it declares', async () => {
    const archive = Buffer.from(
      zipSync({ 'xl/workbook.xml': new Uint8Array(MAX_UNPACKED_BYTES + 1) }, { level: 1 }),
    );
    archive.writeUInt32LE(10, 22);
    archive.writeUInt32LE(10, archive.lastIndexOf('PK\x01\x02') + 24);
    expect(await outcomeOf(archive)).toMatchObject({ code: 'unpacks-too-large' });
  });

  it('refuses a workbook that was cut short', async () => {
    expect(await outcomeOf((await office('vocabulary.xlsx')).subarray(0, 3000))).toEqual({
      code: 'damaged-file',
    });
  });
});

it('gives text or a refusal for any bytes, and for a workbook with any byte changed', async () => {
  const workbook = await office('vocabulary.xlsx');
  const damaged = fc
    .tuple(fc.nat(workbook.length - 1), fc.nat(255))
    .map(([index, byte]) => Uint8Array.from(workbook).with(index, byte));
  await fc.assert(
    fc.asyncProperty(fc.oneof(fc.uint8Array(), damaged), async (bytes) => {
      const outcome = await outcomeOf(bytes);
      expect(outcome.text ?? outcome.code).toBeTypeOf('string');
    }),
    { numRuns: 200 },
  );
});
