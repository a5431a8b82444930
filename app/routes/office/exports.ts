import { attachment, load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services, path, id, query }) => {
  if (id) return attachment(`${id}.csv`, "text/csv", await services.spreadsheets.exportItems(id));
  if (path === "expert-export") return attachment("professionals.csv", "text/csv", await services.roster.exportAll());
  if (path === "subscriber-export")
    return attachment("subscribers.csv", "text/csv", await services.newsletter.exportConfirmed());
  return attachment(
    "personal-data.json",
    "application/json",
    JSON.stringify(await services.personalData.find(query.get("email")), null, 2),
  );
});
