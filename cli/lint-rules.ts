import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { Manifest } from "#domain/module/manifest.ts";

// The linter's rule for the borders between the core and the modules. `import/no-cycle` refuses circles.

/** What a module offers to those that need it. */
const FACES = ["exports.ts", "components.ts", "server.ts"];
const CORE = /^#(app|cli|demo|domain|messages|worker)\//;

function moduleOf(file: string): { folder: string; name: string; inside: string } | undefined {
  const [, folder, name, inside] = /^(.*\/modules\/([\w-]+))\/(.*)$/.exec(file.replaceAll("\\", "/")) ?? [];
  return folder && name && inside ? { folder, name, inside } : undefined;
}

const needsOf = (folder: string) =>
  (createRequire(import.meta.url)(join(folder, "index.ts")) as { default: Manifest }).default.needs ?? [];

/** What is wrong with an import, if anything. */
function borderProblem(file: string, source: string): string | undefined {
  const isRelative = source.startsWith(".");
  const own = moduleOf(file);
  const other = moduleOf(isRelative ? resolve(dirname(file), source) : source.replace(/^#(?=modules\/)/, "/"));
  if (!own)
    return other || /^offizin(\/|$)/.test(source)
      ? "The core imports no module, and none of the entry points for modules."
      : undefined;
  if (!other)
    return isRelative || CORE.test(source)
      ? 'A module imports the core through "offizin" and its entry points.'
      : undefined;
  if (other.name === own.name) return undefined;
  if (!needsOf(own.folder).includes(other.name))
    return `List "${other.name}" under \`needs\` in this module's index.ts.`;
  return FACES.includes(other.inside) ? undefined : `Import another module through its ${FACES.join(", ")}.`;
}

interface Context {
  filename: string;
  report(problem: { node: object; message: string }): void;
}

function create(context: Context) {
  function check({ source }: { source?: { value?: unknown } | null }): void {
    const message = typeof source?.value === "string" && borderProblem(context.filename, source.value);
    if (source && message) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: "offizin" }, rules: { "module-borders": { create } } };
