import { defineServer } from "offizin/server";
import { endpoints } from "./services/api.ts";
import { hiddenDirections, translationQueues } from "./services/todos.ts";

export default defineServer({
  endpoints,
  todos: [
    { position: 10, queues: async (context) => [await hiddenDirections(context)] },
    { position: 90, queues: translationQueues },
  ],
});
