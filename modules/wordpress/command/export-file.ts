import { createReadStream } from "node:fs";
import { CONTROL_BREAK, withoutControls } from "offizin";
import { UsageError } from "offizin/command";
import { SaxesParser } from "saxes";

/** An element of the export's channel. Its children stand by their names, which WordPress always writes with the same prefixes. */
export interface Element {
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

export const childrenOf = ({ children }: Element, name: string): Element[] =>
  children.filter((one) => one.name === name);

/** A part of a larger string keeps all of that in memory, so this makes a copy. */
export const textOf = (element: Element, name: string): string =>
  structuredClone(childrenOf(element, name)[0]?.text.trim() ?? "");

/** WordPress writes the control characters that it has stored, although XML allows none. A break stays one, as Unicode's. */
const asXml = (text: string) => withoutControls(text.replace(CONTROL_BREAK, "\u2028")).replace(/[\uFFFE\uFFFF]/g, "");

const LONGEST_ELEMENT = 20_000_000;
const CHANNEL_DEPTH = 2;

/** The children of an export's channel, one at a time. A file that is not a whole export fails, at the latest at its end. */
export async function* readExport(file: string): AsyncGenerator<Element> {
  const refuse = (cause: string) => new UsageError(`${file} cannot be imported: ${cause}`);
  const parser = new SaxesParser();
  const open: Element[] = [];
  const finished: Element[] = [];
  let [isExport, sinceLast] = [false, 0];

  parser.on("doctype", () => {
    throw refuse("it has a DOCTYPE or entity declarations, which no WordPress export has.");
  });
  parser.on("opentag", ({ name, attributes }) => {
    if (open.length === 0 && name !== "rss")
      throw refuse("it is not a WordPress export. Make one under Tools, Export.");
    const element = { name, attributes, text: "", children: [] };
    if (open.length > CHANNEL_DEPTH) open.at(-1)?.children.push(element);
    open.push(element);
  });
  for (const event of ["text", "cdata"] as const)
    parser.on(event, (text) => {
      const element = open.length > CHANNEL_DEPTH && open.at(-1);
      if (element) element.text += text;
    });
  parser.on("closetag", () => {
    const element = open.pop();
    if (!element || open.length !== CHANNEL_DEPTH) return;
    isExport ||= element.name === "wp:wxr_version";
    sinceLast = 0;
    finished.push(element);
  });
  parser.on("error", ({ message }) => {
    throw refuse(`it is not well-formed XML, at line ${message}`);
  });

  const decoder = new TextDecoder("utf-8", { fatal: true });
  const decode = (bytes: Buffer) => {
    try {
      return asXml(decoder.decode(bytes, { stream: true }));
    } catch {
      throw refuse("it is not text in UTF-8. Use the file as WordPress gave it, unpacked.");
    }
  };
  for await (const bytes of createReadStream(file) as AsyncIterable<Buffer>) {
    // A plugin's stray blank line may stand before the XML declaration.
    parser.write(parser.position === 0 ? decode(bytes).trimStart() : decode(bytes));
    if ((sinceLast += bytes.length) > LONGEST_ELEMENT)
      throw refuse(`an entry before line ${parser.line} is larger than 20 MB.`);
    yield* finished.splice(0);
  }
  if (open.length > 0) throw refuse(`it is cut off at line ${parser.line}. Export it again, if need be in parts.`);
  parser.close();
  if (!isExport) throw refuse("it is a feed, not a WordPress export. Make one under Tools, Export.");
}
