import { excerpt, routePath, unique } from "offizin";
import { definePages } from "offizin/server";

declare module "offizin/server" {
  interface Shell {
    /** The names of the products whose notices ask for a banner. */
    warnedOf: string[];
  }
}

export default definePages({
  shell: ({ site }) => ({ warnedOf: unique(site.warnings.filter(({ banner }) => banner).map(({ name }) => name)) }),
  findable: (_, { warnings }) =>
    warnings.map(({ id, name, text, batches, packs }) => ({
      kind: "safetyNotice",
      path: routePath("safety/notices", { hash: id }),
      title: name,
      summary: excerpt(text),
      isWarning: true,
      // A batch is found with or without its hyphens, and outranks a mention of it.
      keywords: [...batches, ...packs.map(({ code }) => code)]
        .flatMap((code) => [code, code.replace(/[^\p{L}\d]/gu, ""), code.replace(/^0+/, "")])
        .join(" "),
      text: () => text,
    })),
});
