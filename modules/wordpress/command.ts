import { defineCommand } from "offizin/command";

const text = { type: "string" } as const;

export default defineCommand({
  commands: {
    import: {
      usage: "import wordpress FILE [--site URL] [--uploads DIR] [--locale de-DE] [--dry-run]",
      about: `Bring a WordPress export into a running site, as a release to review. It can be run again, and adds nothing twice.
  --site     The site, if not the local one. The bearer token of an editor or admin is $OFFIZIN_TOKEN.
  --uploads  A copy of wp-content/uploads. Without it, files are fetched from the export's own site.
  --locale   The language and market of the posts (de-DE).
  --dry-run  Report what would be left out. Nothing is fetched or written, and no site is needed.`,
      options: { site: text, uploads: text, locale: text, "dry-run": { type: "boolean" } },
      source: "wordpress",
      argument: "the export to read",
      run: async (flags, file) => (await import("./command/import.ts")).importWordPress(file, flags),
    },
  },
});
