import { pageNumber } from "offizin";
import { load, messagesFor } from "offizin/server";
import { Pager, Sheet, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { readCredits } from "../services/lists.ts";

export const loader = load(async ({ context, locale, query }) => ({
  messages: messagesFor(locale, "pictureRights"),
  ...(await readCredits(context, pageNumber(query.get("page")))),
}));

export default function Credits() {
  const t = useT();
  const { credits, paging } = useLoaderData<typeof loader>();
  return (
    <Sheet
      title={t("shell.credits")}
      lead={t(credits.length > 0 ? "pictureRights.creditsLead" : "pictureRights.noCredits")}
    >
      <ul className="stack">
        {credits.map(({ credit, source, licence }, index) => (
          <li key={index}>
            <strong>{credit}</strong>
            {[source, licence].map((part) => part && ` · ${part}`)}
          </li>
        ))}
      </ul>
      <Pager {...paging} />
    </Sheet>
  );
}
