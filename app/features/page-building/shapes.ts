// Each kind of section in a few shapes, on a grid of 60 by 36.

export const FILLS = { picture: "#c9d3b8", heading: "#24452f", line: "#a9ab9c", accent: "#c2640f", paper: "#fffdf8" };

export type SketchShape = [
  fill: keyof typeof FILLS,
  x: number,
  y: number,
  width: number,
  height: number,
  radius?: number,
];

const picture = (x: number, y: number, width: number, height: number, radius = 0.5): SketchShape[] => [
  ["picture", x, y, width, height, radius],
];
const heading = (x: number, y: number, width: number): SketchShape[] => [["heading", x, y, width, 2.2]];
const button = (x: number, y: number, width = 10): SketchShape[] => [["accent", x, y, width, 2.6]];
const input = (x: number, y: number, width: number, height = 3.5): SketchShape[] => [["paper", x, y, width, height]];
const dot = (x: number, y: number, size = 2.6): SketchShape[] => [["accent", x, y, size, size, size / 2]];

const lines = (x: number, y: number, width: number, count: number): SketchShape[] =>
  Array.from({ length: count }, (_, row) => [
    "line",
    x,
    y + 2.6 * row,
    row === count - 1 && count > 1 ? width * 0.6 : width,
    1,
  ]);

/** The same shapes in `count` columns. */
const columns = (count: number, of: (x: number, width: number) => SketchShape[][]): SketchShape[] =>
  Array.from({ length: count }, (_, index) => of(5 + (index * 52) / count, 52 / count - 2)).flat(2);

const rows = (of: (y: number) => SketchShape[][]): SketchShape[] => [7, 16, 25].flatMap(of).flat();

const TITLE = heading(5, 5, 20);

export const shapes = { picture, heading, button, input, dot, lines, columns, rows, TITLE };
