import { shapes, type SketchShape } from "offizin/ui";

const { heading, button, input } = shapes;

// prettier-ignore
export default {
  form: [heading(14, 4, 18), input(14, 10, 32), input(14, 16, 3, 3), input(25, 16, 3, 3), input(36, 16, 3, 3), input(14, 21, 32), button(14, 28)],
} satisfies Record<string, SketchShape[][]>;
