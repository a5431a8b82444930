import { Hono } from "hono";
import { etag } from "hono/etag";
import { z } from "zod";
import { isRecord } from "#domain/collections.ts";
import { writesUrgentItems } from "#domain/content-types/index.ts";
import { AppError, notFound } from "#domain/errors.ts";
import { requirePermission } from "#domain/permissions.ts";
import { waitingOf } from "#domain/releases/release.ts";
import { validate } from "#domain/validation.ts";
import type { HonoEnv } from "../edge/context.ts";
import { fromServers } from "../module/loading.ts";
import { BUNDLE_FORMAT } from "../platform/content/bundle-format.ts";
import { jsonArray, textStream } from "../platform/streams.ts";
import type { AppContext } from "../services/context.ts";
import { readSite } from "../services/site.ts";
import { accounts } from "./accounts.ts";
import { content } from "./content.ts";
import { DONE, done, endpoint, type Endpoint, inRelease, readBody } from "./endpoint.ts";
import { forms } from "./forms.ts";
import { guidance } from "./guidance.ts";
import { images } from "./images.ts";
import { imports } from "./imports.ts";
import { describeApi } from "./openapi.ts";
import { releaseCalls } from "./releases.ts";
import { texts } from "./texts.ts";

const CORE_ENDPOINTS: Endpoint[] = [
  endpoint({
    method: "get",
    path: "/health",
    summary: "Whether the site can serve pages",
    access: "anyone",
    answer: done,
    handle: ({ context }) => readSite(context).then(() => DONE),
  }),
  endpoint({
    method: "get",
    path: "/openapi.json",
    summary: "This document",
    access: "anyone",
    answer: z.looseObject({ openapi: z.string() }),
    handle: async () => describeApi(await allEndpoints()),
  }),
  ...texts,
  ...images,
  ...content,
  ...guidance,
  ...releaseCalls,
  ...imports,
  ...forms,
  ...accounts,
];

export const allEndpoints = async (): Promise<Endpoint[]> => [
  ...CORE_ENDPOINTS,
  ...(await fromServers("endpoints")).flat(),
];

/** Services check for themselves. Checking here too refuses a stranger before their body is read. */
async function admit(
  context: AppContext,
  { access, forUrgentWriters, query }: Endpoint,
  language: unknown,
): Promise<void> {
  if (forUrgentWriters && writesUrgentItems(context.viewer)) return;
  if (access !== "public") return access === "anyone" ? undefined : requirePermission(context.viewer, access);
  const { settings } = await readSite(context, query && (language as AppContext["locale"] | undefined));
  if (!settings.live && !context.viewer.staff) throw new AppError("unavailable", "errors.siteNotOpen");
}

const isBatched = (answer: unknown): answer is AsyncIterable<unknown[]> =>
  isRecord(answer) && Symbol.asyncIterator in answer;

function addEndpoint(api: Pick<Hono<HonoEnv>, "on">, declared: Endpoint): void {
  const { method, path, access, body, status = 200 } = declared;
  const paths = [`/api${path}`, `/api${path}/`];
  const isPublicRead = method === "get" && access === "public";
  if (isPublicRead) api.on("get", paths, etag());

  api.on(method, paths, async (c) => {
    const context = c.get("context");
    c.set("route", `/api${path}`);
    const query = declared.query && access === "public" ? validate(declared.query, c.req.query()) : undefined;
    await admit(context, declared, query?.language);
    const given = await readBody(c, body);
    const { release } = validate(inRelease, {
      release: c.req.query("release"),
      ...(isRecord(given) && "release" in given && { release: given.release }),
    });
    const answer = await declared.handle({
      context: { ...context, release: release || undefined },
      c,
      param: (name: string) => c.req.param(name) ?? "",
      query: query ?? validate(declared.query ?? z.object({}), c.req.query()),
      body: given,
    });
    if (answer instanceof Response) return answer;
    const { waiting } = context.receipt;
    if (waiting) return c.json({ ...(answer as object), release: waiting.id, waiting: waitingOf(waiting) }, 202);
    const headers: Record<string, string> = isPublicRead
      ? { "cache-control": "no-cache", vary: "Cookie, Authorization" }
      : {};
    if (!isBatched(answer)) return c.json(answer as object, status, headers);

    const stream = await textStream(jsonArray(answer));
    // Hashing the answer for its ETag would hold all of it in memory. It changes only with the version.
    const version =
      isPublicRead && context.content.coherent && !context.content.isPreview && (await context.content.version());
    if (version)
      headers.etag = `W/"${BUNDLE_FORMAT}-${version.id}-${context.viewer.professional ? "professional" : "public"}"`;
    return c.body(stream, status, { ...headers, "content-type": "application/json" });
  });
}

/** Adds every call to a router. It loads the modules' servers. */
export async function addApi(router: Pick<Hono<HonoEnv>, "on" | "all">): Promise<void> {
  for (const declared of await allEndpoints()) addEndpoint(router, declared);
  router.all("*", () => {
    throw notFound();
  });
}
