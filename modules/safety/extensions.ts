import { extendType, line } from "offizin";

export const market = extendType({
  before: "shop",
  fields: { safetyEmail: line("fields.safetyEmail", { input: "email", hint: "fields.safetyEmailHint" }) },
});
