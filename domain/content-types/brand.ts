import { routePath } from "../addresses/paths.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import { choice, file, flag, group, line } from "../content/fields.ts";
import { AA_CONTRAST, contrast } from "../contrast.ts";
import { type MessageId, msg } from "../messages.ts";

const colour = (label: MessageId) => line(label, { input: "colour", required: true });

const font = (label: MessageId) => file(label, "font", { audience: "public" });

export const brand = defineType({
  label: "fields.brand",
  plural: "fields.brand",
  readers: "public",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "brand-edit" },
  address: () => routePath("home"),
  takesSvg: true,
  fixed: {
    brand: {
      name: "Offizin",
      colours: { paper: "#f7f2e8", tint: "#ede4d3", ink: "#22301f", leaf: "#24452f", accent: "#914c0c" },
      sender: "noreply@example.com",
    },
  },
  fields: {
    name: line("fields.name", { required: true }),
    logo: file("fields.logo", "image", { hint: "fields.svgIsAcceptedHere" }),
    favicon: file("fields.favicon", "image"),
    shareImage: file("fields.shareImage", "image"),
    colours: group("fields.colours", {
      paper: colour("fields.background"),
      tint: colour("fields.tintedAreas"),
      ink: colour("fields.text"),
      leaf: colour("fields.mainColour"),
      accent: colour("fields.accent"),
    }),
    font: choice("fields.headingFont", {
      newsreader: "fields.newsreader",
      fraunces: "fields.fraunces",
      sans: "fields.sourceSans",
    }),
    ownFonts: group(
      "fields.ownFonts",
      { heading: font("fields.headings"), text: font("fields.text"), bold: font("fields.boldText") },
      { hint: "fields.ownFontsHint" },
    ),
    style: group("fields.style", {
      corners: choice("fields.corners", { square: "fields.square", soft: "fields.soft", round: "fields.round" }),
      buttons: choice("fields.buttons", { filled: "fields.filled", outlined: "fields.outlined", pill: "fields.pill" }),
      header: choice("fields.pageHeader", {
        light: "fields.lightBar",
        dark: "fields.darkBar",
        centred: "fields.centred",
      }),
      hero: choice("fields.heroStyle", {
        panel: "fields.panelOnPicture",
        split: "fields.textBesidePicture",
        below: "fields.textBelowPicture",
      }),
    }),
    sender: line("fields.mailSender", { input: "email", required: true }),
    demo: flag("fields.showDemoNotice"),
  },
  check({ colours }) {
    const problems: Problems = {};
    for (const name of ["ink", "leaf", "accent"] as const) {
      const ratio = Math.min(contrast(colours[name], colours.paper), contrast(colours[name], colours.tint));
      if (ratio >= AA_CONTRAST) continue;
      problems[`colours.${name}`] = msg("errors.lowContrast", { ratio: Math.floor(ratio * 10) / 10 });
    }
    return problems;
  },
});
