import { shapes, type SketchShape } from "offizin/ui";

const { heading, button, input, lines } = shapes;

// prettier-ignore
export default {
  newsletter: [heading(5, 11, 15), lines(5, 16, 15, 2), input(24, 11, 15), input(40, 11, 15), input(24, 16.5, 31), button(24, 22)],
} satisfies Record<string, SketchShape[][]>;
