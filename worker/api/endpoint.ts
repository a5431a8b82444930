import type { Context } from "hono";
import { z } from "zod";
import type * as core from "zod/v4/core";
import { TYPE_NAMES, type TypeName } from "#domain/content-types/index.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import { LOCALES, type Locale } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { reachableLocales, type Permission } from "#domain/permissions.ts";
import type { HonoEnv } from "../edge/context.ts";
import type { AppContext } from "../services/context.ts";
import { readSite } from "../services/site.ts";

export interface ApiRequest<Query> {
  context: AppContext;
  param: (name: string) => string;
  query: Query;
  /** Parsed but not validated: that is the service's job, with the schema that the endpoint names. */
  body: unknown;
  c: Context<HonoEnv>;
}

/** One API call. The router and the OpenAPI document are both made from these. */
export interface Endpoint<Query extends z.ZodObject = z.ZodObject> {
  method: "get" | "post" | "put" | "delete";
  path: string;
  summary: string;
  /** `public` content waits behind the holding page; `anyone` calls do not. */
  access: Permission | "public" | "anyone";
  /** Assistants get it as a tool of this name. They may then only read, and write into their own releases. */
  tool?: { name: string; hint?: string };
  /** Also for those who write urgent items. The services keep them to those. */
  forUrgentWriters?: true;
  query?: Query;
  /** JSON of this schema, a multipart form with an `image`, or a file's bytes. */
  body?: core.$ZodType | "image" | "bytes";
  answer: z.ZodType | "file";
  status?: 200 | 201;
  /** It writes content: into the `release` that its body or query names, and with 202 where it must wait for approval. */
  mayWait?: true;
  /** A long list is given as an async generator of batches, and sent while it is made. */
  handle(request: ApiRequest<z.output<Query>>): unknown;
}

export function endpoint<Query extends z.ZodObject>(declared: Endpoint<Query>): Endpoint {
  return declared;
}

export const inLanguage = z.object({ language: z.enum(LOCALES).optional() });
export const inRelease = z.object({ release: z.string().optional() });

export function typeNamed(name: string): TypeName {
  return found(TYPE_NAMES.find((type) => type === name));
}

export const done = z.object({ ok: z.literal(true) });
export const DONE = { ok: true } as const;

/** The locale that was asked for, if it is open to this caller, or else all that are active. */
export async function localesFor(context: AppContext, language: Locale | undefined): Promise<Locale[]> {
  const { activeLocales } = (await readSite(context, language)).settings;
  if (!language) return activeLocales;
  if (reachableLocales(context.viewer, activeLocales).includes(language)) return [language];
  throw invalid({ language: "errors.localeInactive" });
}

export async function readBody(c: Context<HonoEnv>, body: Endpoint["body"]): Promise<unknown> {
  if (!body || body === "bytes") return undefined;
  if (body instanceof z.ZodOptional && (await c.req.text()) === "") return undefined;
  const expected = body === "image" ? "multipart/form-data" : "application/json";
  if (!c.req.header("content-type")?.toLowerCase().startsWith(expected)) {
    throw new AppError("unsupported_type", msg("errors.wrongBodyType", { expected }));
  }
  try {
    return body === "image" ? (await c.req.formData()).get("image") : await c.req.json();
  } catch {
    throw invalid({ body: msg("errors.malformedBody", { expected }) });
  }
}
