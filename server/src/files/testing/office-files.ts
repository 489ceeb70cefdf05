import { range } from '@gridhall/shared/core/lists';
import { strToU8, zipSync } from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function zipped(parts: Record<string, string>): Uint8Array<ArrayBuffer> {
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)] as const);
  return new Uint8Array(zipSync(Object.fromEntries(files), { level: 1 }));
}

/** A workbook of one sheet, from the XML of its rows. It has one shared string. */
export function workbookOf(rows: string, shared = 'cat'): Uint8Array<ArrayBuffer> {
  return zipped({
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Words" sheetId="1" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>
      <Relationship Id="a" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/>
      <Relationship Id="b" Type="${RELATIONS}/sharedStrings" Target="sharedStrings.xml"/>
    </Relationships>`,
    'xl/sharedStrings.xml': `<sst><si><t>${shared}</t></si></sst>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
}

/** A row whose one cell shows the shared string. */
export function rowAt(column: string, row: number | string): string {
  return `<row r="${row}"><c r="${column}${row}" t="s"><v>0</v></c></row>`;
}

/** Its last cell is the sheet's last, with a digit written as a character reference. */
export function farCellWorkbook(): Uint8Array<ArrayBuffer> {
  return workbookOf(rowAt('A', 1) + rowAt('XFD', '104857&#54;'));
}

export function repeatingWorkbook(rows: number, text: string): Uint8Array<ArrayBuffer> {
  const xml = range(rows).map((index) => rowAt('A', index + 1));
  return workbookOf(xml.join(''), text);
}

export function documentWith(body: string): Uint8Array<ArrayBuffer> {
  const namespaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" xmlns:v="urn:schemas-microsoft-com:vml"`;
  return zipped({ 'word/document.xml': `<w:document ${namespaces}><w:body>${body}</w:body></w:document>` });
}

export function documentOf(paragraphs: readonly string[]): Uint8Array<ArrayBuffer> {
  return documentWith(paragraphs.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join(''));
}
