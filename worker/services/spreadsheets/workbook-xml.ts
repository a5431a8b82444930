import { SaxesParser } from "saxes";

export type Attributes = Record<string, string>;

interface Listener {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stands directly inside. */
  close?: (name: string, text: string) => void;
}

const PIECE = 256 * 1024;
const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Goes through one of a workbook's XML parts, without holding it as a tree. */
export function parse(part: Uint8Array | undefined, { open, close }: Listener): void {
  if (!part) return;
  const parser = new SaxesParser();
  const decoder = new TextDecoder();
  let text = "";
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    open?.(localName(name), attributes);
  });
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("closetag", ({ name }) => close?.(localName(name), text));
  for (let at = 0; at < part.length; at += PIECE)
    parser.write(decoder.decode(part.subarray(at, at + PIECE), { stream: true }));
}

export const isOn = (flag: string | undefined): boolean => flag === "1" || flag === "true";
