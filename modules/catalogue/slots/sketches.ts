import { shapes, type SketchShape } from "offizin/ui";

const { picture, dot, lines, columns, TITLE } = shapes;

// prettier-ignore
export default {
  products: [TITLE, columns(4, (x, width) => [picture(x, 11, width, 14), [["accent", x + 4, 15, 3, 8, 1]], lines(x, 27, width, 2)])],
  favourites: [TITLE, dot(52, 5), columns(4, (x, width) => [picture(x, 11, width, 9), picture(x, 22, width, 9)])],
} satisfies Record<string, SketchShape[][]>;
