import { AppError, notFound, SECOND, validate } from "offizin";
import { type AppContext, atomically, digest } from "offizin/server";
import { z } from "zod";
import { leavingAll } from "#modules/newsletter/server.ts";
import { webhookToken } from "./client.ts";

const event = z.looseObject({
  event: z.string(),
  email: z.string().max(254).optional(),
  ts_event: z.number().optional(),
  ts: z.number().optional(),
});
export const webhookEvents = z.union([event, z.array(event).max(1000)]);

/** Brevo spells an event one way when it is asked for, and another when it is sent. */
const ENDS_CONSENT = /^(unsubscribed?|hard_?bounced?|spam)$/i;

/** An event may come twice, or after the person has signed up again. Its time tells. */
export async function takeEvents({ env }: AppContext, authorization: string, body: unknown): Promise<void> {
  if (!env.BREVO_API_KEY) throw notFound();
  if (digest(authorization.replace(/^bearer +/i, "")) !== digest(webhookToken(env.BREVO_API_KEY)))
    throw new AppError("unauthenticated", "errors.pleaseSignIn");
  const leavers = [validate(webhookEvents, body)].flat().flatMap(({ event: name, email, ts_event: happened, ts }) => {
    const second = happened ?? ts;
    return email && ENDS_CONSENT.test(name)
      ? [{ email: email.toLowerCase(), at: second && (second + 1) * SECOND }]
      : [];
  });
  if (leavers.length > 0) await atomically(env, leavingAll(leavers));
}
