import { mergeTables } from "#domain/collections.ts";
import type { SectionKind } from "#domain/content/sections.ts";
import ofModules from "#site/slots/sketches.ts";
import { FILLS, type SketchShape, shapes } from "./shapes.ts";

const { picture, heading, button, input, dot, lines, columns, rows, TITLE } = shapes;

// prettier-ignore
const OWN_SKETCHES: Record<string, SketchShape[][]> = {
  hero: [picture(0, 0, 60, 36), input(5, 8, 28, 20), heading(8, 12, 20), lines(8, 16.5, 20, 2), button(8, 22.5)],
  intro: [[["heading", 5, 11, 36, 4]], lines(5, 19, 30, 2)],
  text: [heading(5, 9, 15), lines(25, 9, 30, 7)],
  textImage: [heading(5, 9, 18), lines(5, 14, 22, 4), button(5, 25), picture(32, 7, 23, 22)],
  quote: [[["accent", 29.7, 5, 0.6, 6]], heading(10, 14, 40), heading(16, 18.5, 28), lines(24, 25, 12, 1)],
  callout: [input(10, 6, 40, 24), heading(19, 10, 22), lines(15, 15.5, 30, 2), button(25, 23)],
  steps: [TITLE, columns(4, (x, width) => [dot(x, 13, 4), lines(x, 20, width, 3)])],
  figures: [TITLE, columns(3, (x, width) => [[["heading", x, 15, width * 0.6, 6]], lines(x, 24, width, 1)])],
  timeline: [heading(5, 7, 13), [["line", 25, 7, 0.6, 24]], rows((y) => [dot(24, y), lines(30, y + 0.5, 24, 2)])],
  cards: [TITLE, columns(3, (x, width) => [picture(x, 11, width, 11), heading(x, 24, 9), lines(x, 28, width, 2)])],
  faq: [heading(5, 7, 13), rows((y) => [heading(24, y, 22), dot(52, y), lines(24, y + 5.5, 31, 1)])],
  download: [heading(7, 10, 18), lines(7, 15, 24, 3), button(7, 24), input(38, 5, 16, 26), picture(40, 8, 12, 12)],
  downloads: [heading(5, 7, 13), rows((y) => [heading(24, y, 14), lines(24, y + 4, 20, 1), button(48, y + 1, 7)])],
  team: [TITLE, columns(4, (x, width) => [picture(x, 11, width, 13, 5.5), lines(x, 27, width, 2)])],
  jobs: [heading(5, 7, 13), rows((y) => [heading(24, y, 18), button(47, y, 8), lines(24, y + 5.5, 31, 1)])],
  places: [TITLE, columns(3, (x, width) => [heading(x, 12, 8), lines(x, 16, width, 1), heading(x, 23, 8), lines(x, 27, width, 1)])],
  directions: [TITLE, lines(5, 10, 20, 3), picture(32, 4, 23, 17), dot(42, 10), columns(3, (x, width) => [lines(x, 26, width, 2)])],
  video: [TITLE, picture(12, 10, 36, 22), dot(26.5, 17.5, 7)],
  gallery: [columns(3, (x, width) => [picture(x, 5, width, 12), picture(x, 19, width, 12)])],
};

const SKETCHES = mergeTables([OWN_SKETCHES, ...ofModules]);

export function Sketch({ kind }: { kind: SectionKind }) {
  return (
    <svg className="sketch" viewBox="0 0 60 36" aria-hidden="true">
      {(SKETCHES[kind] ?? SKETCHES.text)?.flat().map(([fill, x, y, width, height, rx = 0.5], index) => (
        <rect key={index} {...{ x, y, width, height, rx }} fill={FILLS[fill]} />
      ))}
    </svg>
  );
}
