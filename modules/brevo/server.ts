import { defineServer } from "offizin/server";
import { endpoints } from "./services/api.ts";
import { syncBrevo } from "./services/sync.ts";

export default defineServer({
  endpoints,
  jobs: [{ name: "syncing Brevo", isSlow: true, run: syncBrevo }],
});
