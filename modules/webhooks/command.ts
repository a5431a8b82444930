import { sql } from "drizzle-orm";
import { defineCommand } from "offizin/command";

export default defineCommand({
  restore: {
    // One that was removed must not come back, nor a delivery go out twice.
    keptRows: { webhooks: sql`true`, webhook_deliveries: sql`true` },
    beforeKeptRows: () => [sql`delete from webhooks`, sql`delete from webhook_deliveries`],
    kept: () => ({ Webhooks: sql`webhooks` }),
    // The site that was backed up may still be running, and a copy must not speak in its name.
    intoAnotherSite: [sql`update webhooks set stopped = 'restored' where stopped is null`],
  },
});
