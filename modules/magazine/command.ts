import { DEFAULT_LOCALE, routePath } from "offizin";
import { defineCommand } from "offizin/command";
import { unchecked } from "offizin/server";

const TITLE = "A sample article";

export default defineCommand({
  samples: {
    changes: () => [
      {
        type: "article",
        id: "sample-article",
        action: "publish",
        data: unchecked({
          title: { [DEFAULT_LOCALE]: TITLE },
          body: { [DEFAULT_LOCALE]: "<p>A paragraph.</p>" },
          date: "2024-01-01",
        }),
      },
    ],
    shown: { [routePath("article", { id: "sample-article" })]: [TITLE] },
  },
});
