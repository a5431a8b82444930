import ical from "ical-generator";
import { attachment, load } from "#app/routing/handlers.server.ts";
import { isExternal } from "#domain/addresses/links.ts";
import { found } from "#domain/errors.ts";
import { plainText } from "#domain/html.ts";
import { readStory } from "#worker/services/library.ts";

/** Times are in UTC, which every calendar shows in its owner's zone. */
export const loader = load(async ({ context, id, origin }) => {
  const event = await readStory(context, "information", id);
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
