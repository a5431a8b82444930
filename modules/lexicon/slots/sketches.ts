import { shapes, type SketchShape } from "offizin/ui";

const { picture, input, lines, columns, TITLE } = shapes;

// prettier-ignore
export default {
  herbarium: [TITLE, columns(5, (x, width) => [input(x, 11, width, 19), picture(x + 2, 13, width - 4, 11, 2), lines(x + 1, 26.5, width - 2, 1)])],
} satisfies Record<string, SketchShape[][]>;
