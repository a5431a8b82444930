import { z } from "zod";
import * as core from "zod/v4/core";
import type { Endpoint } from "./endpoint.ts";

const failure = z.object({
  code: z.string(),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});
const BYTES = { type: "string", contentMediaType: "application/octet-stream" };

export function jsonSchema(schema: core.$ZodType): object {
  const { $schema: _, ...described } = z.toJSONSchema(schema, { unrepresentable: "any" });
  return described;
}

function shapeOf(schema: core.$ZodType | undefined): [name: string, field: core.$ZodType, required: boolean][] {
  const shape = schema instanceof core.$ZodObject ? (schema as z.ZodObject).shape : {};
  return Object.entries<core.$ZodType>(shape).map(([name, field]) => [
    name,
    field,
    !core.safeParse(field, undefined).success,
  ]);
}

function requestBody(body: NonNullable<Endpoint["body"]>) {
  if (body === "bytes") return { "application/octet-stream": { schema: BYTES } };
  if (body === "image")
    return { "multipart/form-data": { schema: { type: "object", required: ["image"], properties: { image: BYTES } } } };
  // Forms turn a missing field into an empty one, so only trying tells which are required.
  const required = shapeOf(body)
    .filter(([, , isRequired]) => isRequired)
    .map(([name]) => name);
  return { "application/json": { schema: { ...jsonSchema(body), required, additionalProperties: true } } };
}

function operation({ path, summary, access, query, body, answer, status = 200, mayWait }: Endpoint) {
  const inPath = [...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
    name,
    in: "path",
    required: true,
    schema: { type: "string" },
  }));
  const inQuery = shapeOf(query).map(([name, field, required]) => ({
    name,
    in: "query",
    required,
    schema: jsonSchema(field),
  }));
  const isOpen = access === "public" || access === "anyone";
  return {
    summary,
    "x-access": access,
    security: isOpen ? [] : [{ bearer: [] }],
    parameters: [...inPath, ...inQuery],
    ...(body && { requestBody: { required: !(body instanceof z.ZodOptional), content: requestBody(body) } }),
    responses: {
      [status]: {
        description: "Success",
        content:
          answer === "file" ? { "*/*": { schema: BYTES } } : { "application/json": { schema: jsonSchema(answer) } },
      },
      ...(mayWait &&
        answer instanceof z.ZodObject && {
          202: {
            description: "Stored, and waiting for approval in this release",
            content: { "application/json": { schema: jsonSchema(answer.extend({ release: z.string() })) } },
          },
        }),
      default: {
        description: "An error",
        content: { "application/json": { schema: { $ref: "#/components/schemas/Failure" } } },
      },
    },
  };
}

/** OpenAPI 3.1, whose schemas are plain JSON Schema, which zod writes itself. */
export function describeApi(endpoints: readonly Endpoint[]): object {
  const byPath = Map.groupBy(endpoints, ({ path }) => path.replace(/:(\w+)/g, "{$1}"));
  return {
    openapi: "3.1.0",
    info: { title: "Offizin", version: "1" },
    servers: [{ url: "/api" }],
    paths: Object.fromEntries(
      [...byPath].map(([path, group]) => [path, Object.fromEntries(group.map((one) => [one.method, operation(one)]))]),
    ),
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer" } },
      schemas: { Failure: jsonSchema(failure) },
    },
  };
}
