import { sql } from "drizzle-orm";
import { routePath } from "offizin";
import { countedTodo, defineServer } from "offizin/server";
import { KEPT_FOR } from "./domain/retries.ts";
import { queueDeliveries } from "./services/queue.ts";
import { sendDue } from "./services/sending.ts";

export default defineServer({
  afterPublishing: queueDeliveries,
  jobs: [{ name: "sending webhooks", isSlow: true, run: ({ env }) => sendDue(env) }],
  retention: (_, now) => [sql`delete from webhook_deliveries where created_at < ${now - KEPT_FOR}`],
  todos: [
    countedTodo({
      position: 62,
      needs: "settings:manage",
      label: "office.webhooks.todo",
      path: routePath("office/webhooks"),
      rows: sql`webhooks where stopped in ('gone', 'restored') or stopped is null
        and exists (select 1 from webhook_deliveries where webhook = webhooks.id and state = 'failed' and event <> 'test')`,
    }),
  ],
});
