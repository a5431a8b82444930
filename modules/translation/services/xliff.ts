import { AppError, DEFAULT_LOCALE, escapeHtml, languageTag, msg, type Piece, wordCount } from "offizin";
import { refuseFile } from "offizin/server";
import { SaxesParser } from "saxes";
import type { Job, ReturnedJob, ReturnedUnit, Unit } from "./exchange.ts";

// XLIFF 1.2 (OASIS, 2008).

export const XLIFF_TYPE = "application/x-xliff+xml";

const xml = (text: string) => escapeHtml(text).replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, " ");

const inline = (pieces: Piece[]) =>
  pieces
    .map((piece) =>
      "text" in piece
        ? xml(piece.text)
        : { open: `<g id="${piece.code}">`, close: "</g>", single: `<x id="${piece.code}"/>` }[piece.kind],
    )
    .join("");

const noted = (notes: string[]) => notes.map((note) => `<note>${xml(note)}</note>`);

const counted = (name: string, units: Unit[]) =>
  `<count-group name="${name}"><count count-type="total" unit="word">${units.reduce((sum, { source }) => sum + wordCount(source), 0)}</count></count-group>`;

function unitXml({ id, place, source, earlier, notes, proposals }: Unit): string {
  const parts = [
    `<source>${inline(source)}</source>`,
    ...(earlier ? [`<target state="needs-review-translation">${inline(earlier)}</target>`] : []),
    ...noted([place, ...notes]),
    ...proposals.map(
      ([from, to]) => `<alt-trans origin="memory"><source>${xml(from)}</source><target>${xml(to)}</target></alt-trans>`,
    ),
  ];
  return `<trans-unit id="${id}" xml:space="preserve">\n${parts.join("\n")}\n</trans-unit>`;
}

/** A `file` has one source language, and a locale may fall back on two. */
export function writeXliff({ locale, origin, units, notes }: Job): string {
  const byLanguage =
    units.length > 0
      ? Map.groupBy(units, ({ from }) => from)
      : new Map([[DEFAULT_LOCALE, []] as [Unit["from"], Unit[]]]);
  const files = [...byLanguage].map(([from, some]) =>
    [
      `<file original="${origin}" source-language="${languageTag(from)}" target-language="${languageTag(locale)}" datatype="html">`,
      `<header>${noted(notes).join("")}${counted(`words-${from}`, some)}</header>`,
      `<body>\n${some.map(unitXml).join("\n")}\n</body>\n</file>`,
    ].join("\n"),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">\n${files.join("\n")}\n</xliff>\n`;
}

/** Some tools write a pair as two empty elements, or wrap the markup's own text. That text is theirs, and is passed over. */
const CODES: Record<string, Exclude<Piece, { text: string }>["kind"]> = {
  g: "open",
  bx: "open",
  bpt: "open",
  ex: "close",
  ept: "close",
  x: "single",
  ph: "single",
};
const HOLDS_MARKUP = /^(bpt|ept|ph|it)$/;

/** Tools keep a tracked deletion in the text, and mark it in their own ways. */
const isDeletion = (attributes: Record<string, string>) =>
  /^x-.*del(eted|etion)?$/.test(attributes.mtype ?? "") || attributes["mq:tctype"] === "del";

const PROPOSED = /^(fuzzy-match|(mt|tm)-suggestion|id-match|leveraged-|rejected-)/;
const CONFIRMED = /^(translated|signed-off|final)$/;

/** Trados tells the state of each sentence in an element of its own. */
const isDraftOfTool = ({ conf = "Draft", origin = "", percent }: Record<string, string>) =>
  /^(Draft|Rejected)/.test(conf) &&
  (/^(n?mt|automatic-translation)$/.test(origin) || (origin === "tm" && Number(percent) < 100));

export function readXliff(text: string): ReturnedJob[] {
  const parser = new SaxesParser();
  const jobs: ReturnedJob[] = [];
  const open: { name: string; code: number; sentence: string | undefined; isDeleted: boolean }[] = [];
  let unit: ReturnedUnit | undefined;
  /** Of the unit being read: the sentences that a tool has cut it into, and those that have words in the target. */
  let [sentences, translated] = [new Set<string>(), new Set<string>()];
  let [isApproved, hasSegSource] = [false, false];
  const isIn = (part: string) =>
    open[open.findLastIndex(({ name }) => name === "trans-unit") + 1]?.name === part &&
    !open.some(({ name, isDeleted }) => isDeleted || HOLDS_MARKUP.test(name));
  const isInTarget = () => isIn("target");

  function addWords(words: string): void {
    const sentence = /\S/.test(words) ? open.findLast((one) => one.sentence)?.sentence : undefined;
    if (sentence && isIn("seg-source")) sentences.add(sentence);
    if (!isInTarget() || !unit?.target) return;
    const last = unit.target.findLast((piece) => "text" in piece || piece.kind === "single");
    const touchesLast = last && "text" in last && /\S$/.test(last.text) && /^\S/.test(words);
    unit.target.push({ text: sentence && !translated.has(sentence) && touchesLast ? ` ${words}` : words });
    if (sentence) translated.add(sentence);
  }

  parser.on("doctype", (declaration) => {
    if (declaration.includes("<!ENTITY")) throw refuseFile("errors.hasEntities");
  });
  parser.on("opentag", ({ name: prefixed, attributes }) => {
    const name = prefixed.replace(/.*:/, "");
    const code = Number(attributes.rid ?? attributes.id);
    const kind = Object.hasOwn(CODES, name) ? CODES[name] : undefined;
    if (open.length === 0 && (name !== "xliff" || !attributes.version?.startsWith("1.")))
      throw refuseFile("errors.notXliff");
    if (open.length > 100) throw refuseFile("errors.notXliff");
    if (kind && isInTarget()) unit?.target?.push({ code: code || 0, kind });
    if (name === "file")
      jobs.push({ language: attributes["target-language"] ?? "", origin: attributes.original ?? "", units: [] });
    if (name === "trans-unit") {
      jobs.at(-1)?.units.push((unit = { id: attributes.id ?? "", target: undefined }));
      [sentences, translated, isApproved, hasSegSource] = [new Set(), new Set(), attributes.approved === "yes", false];
    }
    const sentence = attributes.mtype === "seg" ? (attributes.mid ?? `at ${parser.position}`) : undefined;
    if (name === "seg-source") hasSegSource = true;
    if (sentence && !hasSegSource && isInTarget()) sentences.add(sentence);
    if (name === "seg" && unit && isDraftOfTool(attributes)) unit.isProposal = true;
    if (name === "target" && unit && open.at(-1)?.name === "trans-unit")
      Object.assign(unit, {
        target: [],
        isUnreviewed: /^(new|needs-)/.test(attributes.state ?? ""),
        isProposal:
          PROPOSED.test(attributes["state-qualifier"] ?? "") && !CONFIRMED.test(attributes.state ?? "") && !isApproved,
        isUnbegun: /^(new|needs-translation)$/.test(attributes.state ?? ""),
      });
    open.push({ name, code: code || 0, sentence, isDeleted: name === "del" || isDeletion(attributes) });
  });
  parser.on("closetag", () => {
    const { name, code = 0 } = open.pop() ?? {};
    if (name === "trans-unit" && unit) unit.hasGap = translated.size > 0 && !sentences.isSubsetOf(translated);
    if (name === "g" && isInTarget()) unit?.target?.push({ code, kind: "close" });
  });
  for (const event of ["text", "cdata"] as const) parser.on(event, addWords);

  try {
    parser.write(text.trimStart());
    if (open.length > 0) throw refuseFile(msg("errors.fileCutOff", { line: parser.line }));
    parser.close();
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw refuseFile(
      jobs.length > 0 ? msg("errors.notWellFormed", { cause: (error as Error).message }) : "errors.notXliff",
    );
  }
  return jobs;
}
