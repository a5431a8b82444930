import { definePages } from "offizin/server";
import { offersDocCheck } from "./services/doccheck.ts";

export default definePages({
  loginWays: async (context) => ((await offersDocCheck(context)) ? ["docCheck"] : []),
  loginNotices: {
    failed: "login.docCheckFailed",
    profession: "login.docCheckProfession",
    country: "login.docCheckCountry",
    declined: "login.docCheckDeclined",
    unavailable: "login.docCheckUnavailable",
  },
});
