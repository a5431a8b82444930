import type { Config } from "@react-router/dev/config";

export default {
  ssr: true,
  // One immutable route table is cheaper than asking the Worker for part of it on every page.
  routeDiscovery: { mode: "initial" },
  splitRouteModules: false,
} satisfies Config;
