import { z } from "zod";
import { contentType, readPermission, TYPE_NAMES } from "#domain/content-types/index.ts";
import { LOCALES, localesOf, MARKETS } from "#domain/locales.ts";
import { can } from "#domain/permissions.ts";
import { translatorFor } from "#messages/index.ts";
import { readSnapshot } from "../platform/content/queries.ts";
import { endpoint, typeNamed } from "./endpoint.ts";
import { jsonSchema } from "./openapi.ts";

// What a program must know before it writes.

export const guidance = [
  endpoint({
    method: "get",
    path: "/content-types",
    summary: "The types of content",
    tool: { name: "list_types" },
    access: "content:read",
    answer: z.array(z.object({ type: z.enum(TYPE_NAMES), label: z.string() })),
    handle: ({ context }) =>
      TYPE_NAMES.filter((type) => can(context.viewer, readPermission(type))).map((type) => ({
        type,
        label: translatorFor("en-EN")(contentType(type).plural),
      })),
  }),
  endpoint({
    method: "get",
    path: "/content-types/:type",
    summary: "The JSON Schema of a type's `data`",
    tool: { name: "describe_type" },
    access: "content:read",
    answer: z.looseObject({}),
    handle: ({ param }) => jsonSchema(contentType(typeNamed(param("type"))).schema),
  }),
  endpoint({
    method: "get",
    path: "/market-rules",
    summary: "Each market's locales and advertising rules",
    tool: {
      name: "read_market_rules",
      hint: "For each legal status they say who may see a product and its indications.",
    },
    access: "content:read",
    query: z.object({ market: z.enum(MARKETS).optional() }),
    answer: z.array(z.object({ market: z.enum(MARKETS), locales: z.array(z.enum(LOCALES)), rules: z.looseObject({}) })),
    async handle({ context, query }) {
      const settings = await readSnapshot(context.env, ["rules"]);
      return (query.market ? [query.market] : MARKETS).map((market) => ({
        market,
        locales: localesOf([market]),
        rules: settings.setting("rules", market),
      }));
    },
  }),
];
