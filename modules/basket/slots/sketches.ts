import { shapes, type SketchShape } from "offizin/ui";

const { picture, heading, button, input, lines } = shapes;

// prettier-ignore
export default {
  buyBox: [picture(7, 6, 18, 24), [["accent", 13.5, 12, 5, 14, 1]], heading(30, 8, 18), lines(30, 13, 24, 2), input(30, 20, 24), button(30, 26, 24)],
} satisfies Record<string, SketchShape[][]>;
