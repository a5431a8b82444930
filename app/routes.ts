import { createRequire } from "node:module"; // oxlint-disable-line no-restricted-imports -- This runs in the build.
import type { RouteConfig } from "@react-router/dev/routes";

// React Router reads this file with a loader of its own, which would not find `offizin` from a project's modules. Node does.
export default (createRequire(import.meta.url)("./route-table.ts") as { default: RouteConfig }).default;
