import { sql } from "drizzle-orm";
import { DEMO_ROW, validate } from "offizin";
import { defineServer, endpoint, guardAgainstFloods } from "offizin/server";
import { z } from "zod";
import { postalCodeAt } from "./services/nearby.ts";

const position = z.object({ latitude: z.number().min(-90).max(90), longitude: z.number().min(-180).max(180) });

export default defineServer({
  endpoints: [
    endpoint({
      method: "post",
      path: "/places/postal-code",
      summary: "The postal code that is nearest to a position, which is not stored",
      access: "public",
      body: position,
      answer: z.object({ code: z.string().nullable() }),
      async handle({ context, body }) {
        await guardAgainstFloods(context);
        return { code: await postalCodeAt(context, validate(position, body)) };
      },
    }),
  ],
  demoRemoval: [
    sql`delete from postal_codes where is_fictional`,
    sql`delete from place_names where is_fictional`,
    sql`delete from stockists where id glob ${`${DEMO_ROW}*`}`,
  ],
});

// For the modules that need this one.
export { locate, nearest } from "./services/nearby.ts";
