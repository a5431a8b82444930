import { routePath } from "offizin";
import { countedTodo, defineServer } from "offizin/server";
import { GATHERING } from "./services/batches.ts";

export default defineServer({
  todos: [
    countedTodo({
      position: 22,
      needs: "safety:manage",
      label: "office.complaints.gathering",
      path: routePath("office/complaints"),
      rows: GATHERING,
    }),
  ],
  mails: { batchComplaints: { isVital: true } },
});
