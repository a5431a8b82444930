import ical from "ical-generator";
import { plainText } from "../../../worker/domain/html.ts";
import { isExternal } from "../../../worker/domain/links.ts";
import { found } from "../../../worker/domain/refusal.ts";
import { attachment, load } from "../../routing/handlers.server.ts";

/** Times are in UTC, which every calendar shows in its owner's zone. */
export const loader = load(async ({ services, id, origin }) => {
  const event = found((await services.site.library()).information.find((one) => one.id === id));
  const { start, end } = found(event.schedule);
  const calendar = ical({ prodId: "//Offizin//Events//EN" });
  calendar.createEvent({
    id: `${id}@${new URL(origin).hostname}`,
    start: new Date(start),
    end: new Date(end),
    summary: event.title,
    description: plainText(event.body.text),
    location: event.place || null,
    url: isExternal(event.link) ? event.link : null,
  });
  return attachment(`${id}.ics`, "text/calendar", calendar.toString());
});
