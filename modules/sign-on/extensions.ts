import { extendType, flag, group, line } from "offizin";

export const site = extendType({
  fields: {
    signOn: group("menu.signOn", {
      issuer: line("fields.issuer", { input: "link", hint: "fields.issuerHint" }),
      clientId: line("fields.signOnClient"),
      isRequired: flag("fields.signOnRequired", { hint: "fields.signOnRequiredHint" }),
    }),
  },
});
