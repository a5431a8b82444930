import { attachment, load } from "#app/routing/handlers.server.ts";
import { localiseLink } from "#domain/addresses/links.ts";
import { found } from "#domain/errors.ts";
import { asLines } from "#domain/rich-text/plain.ts";
import { calendarFile, organizerOf } from "#worker/services/bookings/calendar.ts";
import { mailedSequence } from "#worker/services/bookings/seats.ts";
import { readStory } from "#worker/services/library.ts";
import { readSite } from "#worker/services/site.ts";

export const loader = load(async ({ context, id, origin, locale }) => {
  const event = await readStory(context, "information", id);
  const description = asLines(event.body.text, (link) => URL.parse(localiseLink(link, locale), origin)?.href ?? "");
  const entry = {
    ...event,
    ...found(event.schedule),
    description,
    sequence: await mailedSequence(context, id),
    organizer: organizerOf(await readSite(context), origin),
  };
  return attachment(`${id}.ics`, "text/calendar", calendarFile(id, origin, entry));
});
