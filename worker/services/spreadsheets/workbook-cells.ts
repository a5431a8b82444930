import { format, getFormatFromId } from "numfmt";
import { escapeHtml } from "#domain/html.ts";
import { asLines } from "#domain/rich-text/plain.ts";
import { isFontOfSigns } from "#domain/rich-text/symbol-font.ts";
import { decimalText } from "#domain/spreadsheets/cells.ts";
import { DAY, SECOND } from "#domain/time.ts";
import type { CellDetails } from "./csv.ts";
import { type Attributes, isOn, parse } from "./workbook-xml.ts";

// What a workbook's cell shows, from its value, its fonts and its number format.

export interface Cell extends CellDetails {
  text: string;
}

/** As CSS, and only what changes the meaning of a text. */
type Font = string;

export interface CellStyle {
  font: Font;
  format: string;
}

/** A part of a string. Without a font of its own it has its cell's. */
export interface Run {
  text: string;
  font: Font | undefined;
}

/** What an element inside a `font` or an `rPr` adds to it. */
function fontPart(name: string, { val }: Attributes): Font {
  if (name === "strike" && isOn(val ?? "1")) return "text-decoration:line-through;";
  if (name === "vertAlign" && val !== "baseline") return `vertical-align:${val === "subscript" ? "sub" : "super"};`;
  return (name === "name" || name === "rFont") && val && isFontOfSigns(val) ? `font-family:${val};` : "";
}

export function cellStyles(part: Uint8Array | undefined): CellStyle[] {
  const [codes, fonts, styles] = [new Map<string, string>(), [] as Font[], [] as CellStyle[]];
  let section = "";
  parse(part, {
    open(name, attributes) {
      const { numFmtId = "0", fontId = "0", formatCode = "" } = attributes;
      if (/^(numFmts|fonts|fills|cellStyleXfs|cellXfs|cellStyles|dxfs)$/.test(name)) section = name;
      if (section === "numFmts") codes.set(numFmtId, formatCode);
      if (section === "fonts" && name !== section)
        fonts.push(name === "font" ? "" : fonts.pop() + fontPart(name, attributes));
      if (section === "cellXfs" && name === "xf")
        styles.push({
          font: fonts[Number(fontId)] ?? "",
          format: codes.get(numFmtId) || getFormatFromId(Number(numFmtId)) || "",
        });
    },
  });
  return styles;
}

const unescaped = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n");

/** Collects the runs of a string, without the reading aids that East Asian text has. */
export function runReader() {
  let [runs, font, isAid] = [[] as Run[], undefined as Font | undefined, false];
  return {
    open(name: string, attributes: Attributes) {
      if (name === "rPh") isAid = true;
      if (name === "r" || name === "rPr") font = name === "r" ? undefined : "";
      else if (font !== undefined) font += fontPart(name, attributes);
    },
    close(name: string, text: string) {
      if (name === "rPh") isAid = false;
      if (name === "t" && !isAid) runs.push({ text, font });
    },
    take(): Run[] {
      const taken = runs;
      [runs, font] = [[], undefined];
      return taken;
    },
  };
}

export function stringCell(runs: Run[], style: CellStyle | undefined): Cell {
  const fontOf = (run: Run) => run.font ?? style?.font;
  const joined = (textOf: (run: Run) => string) => unescaped(runs.map(textOf).join("")).trim();
  if (!runs.some(fontOf)) return { text: joined(({ text }) => text) };

  const styled = (run: Run, text: string) =>
    fontOf(run) ? `<span style="${escapeHtml(fontOf(run) ?? "")}">${text}</span>` : text;
  const struck: string[] = [];
  const text = asLines(
    joined((run) => styled(run, escapeHtml(run.text))),
    undefined,
    (_, words) => struck.push(words),
  );
  // In a column of rich text, a cell may itself hold tags.
  return { text, html: joined((run) => styled(run, run.text)), struck: struck.join(" … ") };
}

const LITERALS = /"[^"]*"|\[[^\]]*\]|[\\_*].|General/gi;

/** A number as a text that reads the same again. */
function numberText(value: number, code: string, dayZero: number): string {
  const pattern = code.replace(LITERALS, "");
  const moment = () => new Date(dayZero + Math.round(value * (DAY / SECOND)) * SECOND).toJSON() ?? String(value);
  if (/[dy]/i.test(pattern))
    return moment()
      .slice(0, /h/i.test(pattern) && !Number.isInteger(value) ? 16 : 10)
      .replace("T", " ");
  if (/h/i.test(pattern)) return moment().slice(11, 16).replace(/^0/, "");
  if (pattern.includes("%")) return `${String(Number((100 * value).toPrecision(15))).replace(".", ",")} %`;
  // A spreadsheet keeps fifteen digits.
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  return /^0+$/.test(pattern) && Number.isInteger(value)
    ? String(value).padStart(pattern.length, "0")
    : String(value).replace(".", ",");
}

/** Whether a format adds words, such as a unit, or shows a fraction, fixed decimals, a duration or part of a date. Whole dates and times of day have their own form. */
function isTelling(code: string): boolean {
  const pattern = code.replace(LITERALS, "");
  if (/\[h+\]/i.test(code) || (/[mys]/i.test(pattern) && !/[dh]/i.test(pattern))) return true;
  return /"|\\[^ ]|\[\$[^-]|[€£µ°]|[?\d]\/[?\d]|\.0|^;;;$/.test(code) && !/[dyh%]|E[+-]/i.test(pattern);
}

export function numberCell(stored: string, style: CellStyle | undefined, dayZero: number): Cell {
  const [value, code] = [Number(Number(stored).toPrecision(15)), style?.format ?? ""];
  const plain = numberText(value, code, dayZero);
  const text =
    isTelling(code) || (code === "0" && !Number.isInteger(value))
      ? format(code, value, { locale: "de", throws: false }).replace(/\s+/g, " ").trim()
      : plain;
  const number = plain === String(value).replace(".", ",") ? decimalText(String(value)) : plain;
  const cell = style?.font ? stringCell([{ text, font: undefined }], style) : { text };
  return cell.struck || number === cell.text ? cell : { ...cell, number };
}
