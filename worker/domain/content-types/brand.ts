import { AA_CONTRAST, contrast } from "../contrast.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, file, flag, group, line } from "./fields.ts";

const colour = (de: string, en: string) => line(said(de, en), { input: "colour", required: true });

export const brand = defineType({
  label: said("Marke", "Brand"),
  plural: said("Marke", "Brand"),
  readers: "public",
  writers: "settings:manage",
  screens: { list: "settings", edit: "brand-edit" },
  title: "",
  address: () => "",
  fixed: {
    brand: {
      name: "Offizin",
      colours: { paper: "#f7f2e8", tint: "#ede4d3", ink: "#22301f", leaf: "#24452f", accent: "#914c0c" },
      sender: "noreply@example.com",
    },
  },
  fields: {
    name: line(said("Name", "Name"), { required: true }),
    logo: file(said("Logo", "Logo"), "image", { hint: said("Auch als SVG.", "SVG is accepted here.") }),
    favicon: file(said("Favicon", "Favicon"), "image"),
    shareImage: file(said("Bild zum Teilen", "Share image"), "image"),
    colours: group(said("Farben", "Colours"), {
      paper: colour("Hintergrund", "Background"),
      tint: colour("Getönte Flächen", "Tinted areas"),
      ink: colour("Text", "Text"),
      leaf: colour("Hauptfarbe", "Main colour"),
      accent: colour("Akzent", "Accent"),
    }),
    font: choice(said("Schrift der Überschriften", "Heading font"), {
      newsreader: said("Newsreader", "Newsreader"),
      fraunces: said("Fraunces", "Fraunces"),
      sans: said("Source Sans", "Source Sans"),
    }),
    sender: line(said("Absender der E-Mails", "Mail sender"), { input: "email", required: true }),
    demo: flag(said("Hinweis zeigen, dass dies eine Demo ist", "Show the notice that this is a demo")),
  },
  check({ colours }) {
    const problems: Problems = {};
    for (const name of ["ink", "leaf", "accent"] as const) {
      const ratio = Math.min(contrast(colours[name], colours.paper), contrast(colours[name], colours.tint));
      if (ratio >= AA_CONTRAST) continue;
      const shown = (Math.floor(ratio * 10) / 10).toFixed(1);
      problems[`colours.${name}`] = said(
        `Der Kontrast zum Hintergrund ist ${shown.replace(".", ",")}:1. Lesbar ist er ab 4,5:1.`,
        `The contrast with the background is ${shown}:1. It is readable from 4.5:1.`,
      );
    }
    return problems;
  },
});
