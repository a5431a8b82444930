import { shapes, type SketchShape } from "offizin/ui";

const { heading, button, input } = shapes;

// prettier-ignore
export default {
  contactForm: [heading(5, 7, 13), input(24, 6, 15), input(40, 6, 15), input(24, 11.5, 31), input(24, 17, 31, 9), button(24, 28)],
} satisfies Record<string, SketchShape[][]>;
