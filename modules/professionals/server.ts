import { sql } from "drizzle-orm";
import { routePath } from "offizin";
import { countedTodo, defineServer } from "offizin/server";
import { endpoints } from "./services/api.ts";
import { docCheck } from "./services/doccheck-api.ts";

export default defineServer({
  endpoints: [...endpoints, ...docCheck],
  todos: [
    countedTodo({
      position: 40,
      needs: "professionals:manage",
      label: "office.start.applicationsToReview",
      path: routePath("office/professionals", { query: { state: "pending" } }),
      rows: sql`professionals where state = 'pending'`,
    }),
  ],
});

// For the modules that need this one.
export { readStory } from "./services/library.ts";
