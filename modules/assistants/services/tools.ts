import { isRecord, requirePermission } from "offizin";
import { allEndpoints, type Endpoint, type ApiRequest } from "offizin/server";
import { TYPE_NAMES } from "offizin/view";
import { z } from "zod";
import { mayChange, mayRead } from "../domain/types.ts";
import { requireOwnRelease } from "./limits.ts";

// Turns the endpoints that name a tool into tools.

/** Overruling the wording check, answering a question about consequences, and timing are for people. */
const FOR_PEOPLE = ["reason", "confirmed", "draft", "publishAt"];

type Shape = Record<string, z.ZodType>;
type Input = Record<string, unknown>;

const shapeOf = (schema: unknown): Shape => (schema instanceof z.ZodObject ? schema.shape : {});

function inputOf({ path, query, body, mayWait }: Endpoint): z.ZodObject {
  const inPath = Array.from(path.matchAll(/:(\w+)/g), ([, name = ""]) => [name, z.string().min(1)] as const);
  const shape: Shape = { ...Object.fromEntries(inPath), ...shapeOf(query), ...shapeOf(body) };
  if (shape.type) {
    const offered = shape.type;
    shape.type = z.enum(
      TYPE_NAMES.filter((type) => (mayWait ? mayChange : mayRead)(type) && offered.safeParse(type).success),
    );
  }
  if (mayWait) shape.release = z.string().min(1).describe("A release that you have made with create_release.");
  return z.strictObject(Object.fromEntries(Object.entries(shape).filter(([name]) => !FOR_PEOPLE.includes(name))));
}

/** Leaves the types that it may not read out of a list. */
const isOffered = (row: unknown): boolean =>
  !isRecord(row) || !TYPE_NAMES.some((type) => type === row.type && !mayRead(type));

export interface Tool {
  name: string;
  description: string;
  inputSchema: z.ZodObject;
  isReadOnly: boolean;
  call(request: Pick<ApiRequest<unknown>, "context" | "c">, input: Input): Promise<unknown>;
}

function toolOf(declared: Endpoint, { name, hint }: NonNullable<Endpoint["tool"]>): Tool {
  const { summary, access, mayWait } = declared;
  return {
    name,
    description: [mayWait ? "Write into your release. Nothing is published." : `${summary}.`, hint]
      .filter(Boolean)
      .join(" "),
    inputSchema: inputOf(declared),
    isReadOnly: !mayWait && access !== "releases:write",
    async call(request, input) {
      const release = typeof input.release === "string" ? input.release : undefined;
      const context = { ...request.context, release };
      if (access !== "public" && access !== "anyone") requirePermission(context.viewer, access);
      if (mayWait) await requireOwnRelease(context);
      const param = (key: string) => String(input[key]);
      const answer = await declared.handle({ context, c: request.c, param, query: input, body: input });
      return Array.isArray(answer) ? answer.filter(isOffered) : answer;
    },
  };
}

let tools: Tool[] | undefined;

export const allTools = async (): Promise<Tool[]> =>
  (tools ??= (await allEndpoints()).flatMap((declared) => (declared.tool ? toolOf(declared, declared.tool) : [])));
