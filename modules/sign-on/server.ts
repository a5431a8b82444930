import { defineServer } from "offizin/server";
import { endpoints } from "./services/api.ts";
import { checkSettings, endPasswordSessions } from "./services/connections.ts";

export default defineServer({ endpoints, checks: [checkSettings], alongsideWrite: endPasswordSessions });
