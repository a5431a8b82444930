import { join } from "node:path";
import { createServer } from "vite";
import { getPlatformProxy } from "wrangler";
import { pathTo } from "#domain/addresses/paths.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { MINUTE } from "#domain/time.ts";
import type { Env } from "#worker/platform/env.ts";
import { localAddress, localPort } from "./local/address.ts";
import { claimFolder } from "./local/claims.ts";
import { prepareData } from "./local/first-start.ts";
import { ROOT, dataFolder } from "./paths.ts";

const folder = dataFolder();
claimFolder(folder);
const bindings = await getPlatformProxy<Env>({
  configPath: join(ROOT, "wrangler.toml"),
  persist: { path: join(folder, "v3") },
});
const signIn = await prepareData({ ...bindings.env, SITE_ADDRESS: localAddress() }, folder, false).finally(() =>
  bindings.dispose(),
);

Object.assign(process.env, { OFFIZIN_DEV_STATE: folder, OFFIZIN_DEV_ADDRESS: localAddress() });
const allow = [ROOT, process.cwd()];
// The plugins find their files from here.
process.chdir(ROOT);
const server = await createServer({
  root: ROOT,
  server: { host: "127.0.0.1", port: localPort(), strictPort: true, fs: { allow } },
});
await server.listen();
setInterval(() => void fetch(`${localAddress()}/cdn-cgi/local/scheduled`).catch(console.error), MINUTE);
console.log(
  `Offizin is at ${localAddress()}, with hot reload\nStaff: ${localAddress()}${pathTo("accounts/login", DEFAULT_LOCALE)}\n${signIn}`,
);
