import { asLines, found, localiseLink } from "offizin";
import { attachment, load, readSite } from "offizin/server";
import { readStory } from "#modules/professionals/server.ts";
import { calendarFile, organizerOf } from "../services/calendar.ts";
import { mailedSequence } from "../services/seats.ts";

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
