import { zipSync } from 'fflate';

export const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));

const SCHEMAS = 'http://schemas.openxmlformats.org';

/** An .xlsx file of one sheet, with its text among the shared strings as Excel has it. */
export function spreadsheet(rows, moreRows = '') {
  const strings = [];
  function cellOf(value, place) {
    if (typeof value === 'string') return `<c r="${place}" t="s"><v>${strings.push(value) - 1}</v></c>`;
    return `<c r="${place}" t="${typeof value === 'boolean' ? 'b' : 'n'}"><v>${Number(value)}</v></c>`;
  }
  const data = rows.map((cells, row) => {
    const written = cells.map((value, column) => cellOf(value, `${'ABCDEF'[column]}${row + 1}`));
    return `<row r="${row + 1}">${written.join('')}</row>`;
  });
  const relationship = (type, target) =>
    `<Relationship Id="${type}" Type="${SCHEMAS}/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return zip({
    '[Content_Types].xml': '<Types/>',
    'xl/workbook.xml': `<workbook xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"><sheets><sheet name="Words" sheetId="1" r:id="worksheet"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${relationship('worksheet', 'worksheets/sheet1.xml')}${relationship('sharedStrings', 'sharedStrings.xml')}</Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${data.join('')}${moreRows}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  });
}
