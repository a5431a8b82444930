import { readFileSync } from "node:fs";
import { basename } from "node:path";

/** The files' SQL by their names, as JSON. A Windows checkout has CRLF, on which D1 fails inside a trigger. */
export const migrationsIn = (files: string[]): string =>
  JSON.stringify(
    Object.fromEntries(files.map((file) => [basename(file), readFileSync(file, "utf8").replaceAll("\r\n", "\n")])),
  );
