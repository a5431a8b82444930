// oxlint-disable-next-line no-restricted-imports -- This file runs in the build, and not in the Worker.

import { createRequire } from "node:module";
import type { RouteConfig } from "@react-router/dev/routes";

// React Router reads this file with a loader of its own, which would not find `offizin` from a project's modules. Node does.
export default (createRequire(import.meta.url)("./route-table.ts") as { default: RouteConfig }).default;
