import { attachment, load } from "#app/routing/handlers.server.ts";
import * as spreadsheets from "#worker/services/content/spreadsheets.ts";
import * as newsletter from "#worker/services/newsletter.ts";
import * as personalData from "#worker/services/personal-data/requests.ts";
import * as roster from "#worker/services/professionals/spreadsheet.ts";

export const loader = load(async ({ context, route, id, query }) => {
  if (id) return attachment(`${id}.csv`, "text/csv", await spreadsheets.exportItems(context, id));
  if (route.name === "office/professional-export")
    return attachment("professionals.csv", "text/csv", await roster.exportAll(context));
  if (route.name === "office/subscriber-export")
    return attachment("subscribers.csv", "text/csv", await newsletter.exportConfirmed(context));
  return attachment(
    "personal-data.json",
    "application/json",
    JSON.stringify(await personalData.find(context, query.get("email")), null, 2),
  );
});
