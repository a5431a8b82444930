import { strToU8, Zip, ZipDeflate } from "fflate";
import { escapeHtml } from "#domain/html.ts";

// An .xlsx file (ECMA-376) with one sheet, written while it is sent. The libraries for this hold all rows in memory.

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';

export const WORKBOOK_TYPE = `${TYPE}.sheet`;

const relationships = (...targets: [type: string, target: string][]) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${targets
    .map(
      ([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
    )
    .join("")}</Relationships>`;

/** Number format 49 is text. Style 1 has it, style 2 is also bold and wraps, and style 3 has two decimals. */
const PARTS = {
  "[Content_Types].xml":
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">' +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>` +
    `<Override PartName="/xl/worksheets/sheet1.xml" ContentType="${TYPE}.worksheet+xml"/>` +
    `<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/></Types>`,
  "_rels/.rels": relationships(["officeDocument", "xl/workbook.xml"]),
  "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets><sheet name="Offizin" sheetId="1" r:id="rId1"/></sheets></workbook>`,
  "xl/_rels/workbook.xml.rels": relationships(["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]),
  "xl/styles.xml":
    `<styleSheet ${MAIN}><fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>' +
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="4"><xf/>' +
    '<xf numFmtId="49" applyNumberFormat="1"/><xf numFmtId="49" fontId="1" applyNumberFormat="1" applyFont="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf><xf numFmtId="2" applyNumberFormat="1"/></cellXfs></styleSheet>',
};

/** XML has no way to hold a control character, so the format spells it `_x0001_`, and escapes text that looks so. */
const cellText = (text: string) =>
  escapeHtml(text).replace(
    /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/giu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).padStart(4, "0")}_`,
  );

const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export interface WorkbookColumn {
  header: string;
  kind: keyof typeof STYLES;
}

const STYLES = { number: 0, text: 1, money: 3 };
const HEADER_STYLE = 2;

function rowOf(cells: string[], line: number, columns?: WorkbookColumn[]): string {
  function cellOf(text: string, index: number): string {
    const kind = columns?.[index]?.kind ?? "text";
    const start = `<c r="${letterOf(index)}${line}" s="${columns ? STYLES[kind] : HEADER_STYLE}"`;
    if (!text) return "";
    return kind === "text"
      ? `${start} t="inlineStr"><is><t xml:space="preserve">${cellText(text)}</t></is></c>`
      : `${start}><v>${Number(text.replace(",", "."))}</v></c>`;
  }
  return `<row r="${line}">${cells.map(cellOf).join("")}</row>`;
}

/** Every cell but a price or an amount is text, the empty ones too, so that a spreadsheet changes no number and runs no formula. */
export async function* workbookPieces(
  columns: WorkbookColumn[],
  batches: AsyncIterable<string[][]> | string[][][],
): AsyncGenerator<Uint8Array> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    packed.push(chunk);
  });
  function begin(name: string, xml: string, isWhole: boolean): ZipDeflate {
    const part = new ZipDeflate(name, { level: 3 });
    zip.add(part);
    part.push(strToU8(DECLARATION + xml), isWhole);
    return part;
  }

  for (const [name, xml] of Object.entries(PARTS)) begin(name, xml, true);
  const widths = columns.map(
    ({ kind }, index) =>
      `<col min="${index + 1}" max="${index + 1}" width="28" style="${STYLES[kind]}" customWidth="1"/>`,
  );
  const sheet = begin(
    "xl/worksheets/sheet1.xml",
    `<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0"><pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/></sheetView></sheetViews>` +
      `<cols>${widths.join("")}</cols><sheetData>${rowOf(
        columns.map(({ header }) => header),
        1,
      )}`,
    false,
  );
  let line = 1;
  for await (const batch of batches) {
    sheet.push(strToU8(batch.map((cells) => rowOf(cells, ++line, columns)).join("")));
    if (packed.length > 0) yield Buffer.concat(packed.splice(0));
  }
  sheet.push(strToU8("</sheetData></worksheet>"), true);
  zip.end();
  yield Buffer.concat(packed);
}
