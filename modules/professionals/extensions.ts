import { choice, extendType, group, hidden, isRecord, line } from "offizin";
import { z } from "zod";

export const market = extendType({
  before: "company",
  // Release 0.2 knew only whether the licence names the person, and then asked for all that Business gives.
  upgrade: (stored) =>
    isRecord(stored.docCheck) && stored.docCheck.givesIdentity && !stored.docCheck.licence
      ? { ...stored, docCheck: { ...stored.docCheck, licence: "business" } }
      : stored,
  fields: {
    docCheck: group(
      "fields.docCheck",
      {
        clientId: line("fields.docCheckClientId"),
        // As release 0.2 stored it. Only `upgrade` reads it.
        givesIdentity: hidden(z.boolean(), false),
        licence: choice("fields.docCheckLicence", {
          basic: "fields.docCheckBasic",
          economy: "fields.docCheckEconomy",
          business: "fields.docCheckBusiness",
        }),
      },
      { hint: "fields.docCheckHint" },
    ),
  },
});
