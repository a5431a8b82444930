import { shapes, type SketchShape } from "offizin/ui";

const { picture, button, lines, columns, TITLE } = shapes;

// prettier-ignore
export default {
  articles: [TITLE, columns(3, (x, width) => [picture(x, 11, width, 10), button(x, 22.5, 5), lines(x, 27, width, 2)])],
} satisfies Record<string, SketchShape[][]>;
