import loadPages from "#site/pages.ts";
import loadServers from "#site/server.ts";
import type { AppContext } from "../services/context.ts";
import type { ModulePages } from "./pages.ts";
import type { ModuleServer } from "./server.ts";

// Each list is kept once it has loaded. Its promise is not, since requests must not share one.
let pages: readonly ModulePages[] | undefined;
let servers: readonly ModuleServer[] | undefined;

export const modulePages = async (): Promise<readonly ModulePages[]> => (pages ??= await loadPages());

const moduleServers = async (): Promise<readonly ModuleServer[]> => (servers ??= await loadServers());

/** Collects this property from every module whose server defines it. */
export async function fromServers<Part extends keyof ModuleServer>(
  part: Part,
): Promise<NonNullable<ModuleServer[Part]>[]> {
  return (await moduleServers()).map((server) => server[part]).filter((one) => one !== undefined);
}

/** Tells the modules what a visitor has done, without making the visitor wait. */
export function noteVisitorAction(context: AppContext, action: string, subject: string): void {
  context.waitUntil(fromServers("visitorActed").then((all) => all.forEach((hear) => hear(context, action, subject))));
}

export const loginWays = async (context: AppContext): Promise<string[]> =>
  (await Promise.all((await modulePages()).map(async (one) => one.loginWays?.(context) ?? []))).flat();
