import { defineView } from "offizin/view";
import { joinNotices, viewNotices } from "./domain/notices.ts";

export default defineView({
  types: ["safetyNotice"],
  base: (input) => ({ warnings: viewNotices(input) }),
  join: joinNotices,
});
