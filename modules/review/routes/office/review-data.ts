import { found, validate } from "offizin";
import { act, byIntent, load, parseJson } from "offizin/server";
import { TYPE_NAMES } from "offizin/view";
import { z } from "zod";
import { keysOfMark } from "../../domain/marks.ts";
import { addClaim, offeredSources, removeClaim } from "../../services/claims.ts";
import { besidePage } from "../../services/screens.ts";
import { accept, begin, reply, resolve } from "../../services/threads.ts";

const shown = z.array(z.object({ type: z.enum(TYPE_NAMES), item: z.string().max(200) })).max(2000);

export const loader = load(() => null);

export const action = act((page, { intent, text, values }) => {
  const context = { ...page.context, showsDrafts: text("showsDrafts") === "true" };
  const id = text("id");
  return byIntent(intent, {
    open: () =>
      besidePage(
        context,
        validate(shown, parseJson("items", text("items"))).map((mark) => found(keysOfMark(mark)[0])),
      ),
    begin: () => begin(context, { ...values, isPicture: text("isPicture") === "true" }),
    reply: () => reply(context, id, text("text")),
    resolve: () => resolve(context, id, true),
    reopen: () => resolve(context, id, false),
    accept: () => accept(context, id),
    offer: () => offeredSources(context, text("quote")),
    cite: () => addClaim(context, values),
    removeClaim: () => removeClaim(context, id),
  });
});
