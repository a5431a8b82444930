import { parseLocalTime } from "#domain/time.ts";
import type { AppContext } from "#worker/services/context.ts";
import { readSite } from "#worker/services/site.ts";

/** A form's date and time, as the site's clocks show them. */
export async function typedTime(context: AppContext, field: string, typed: string): Promise<number | null> {
  return typed ? parseLocalTime(field, typed, (await readSite(context)).settings.timeZone) : null;
}
