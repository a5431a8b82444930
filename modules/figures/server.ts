import { defineServer } from "offizin/server";
import { endpoints } from "./services/api.ts";
import { countAction } from "./services/counting.ts";
import { forgettingFigures } from "./services/reading.ts";

export default defineServer({
  endpoints,
  retention: (_, now) => forgettingFigures(now),
  visitorActed: countAction,
});
