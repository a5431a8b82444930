import * as z from "zod/v4/core";
import { getOrInsert } from "./collections.ts";
import { invalid } from "./errors.ts";
import { type Message, type MessageId, msg } from "./messages.ts";

/** Options for a zod refinement, which name its problem. */
export const orElse = (problem: MessageId): { message: MessageId } => ({ message: problem });

/** Our own checks give a message's id as their text. For zod's, this finds one. */
function messageOfIssue(issue: z.$ZodIssue): Message {
  if (/^(problems|errors)\.\w+$/.test(issue.message)) return issue.message as MessageId;
  switch (issue.code) {
    case "too_big":
      return msg(issue.origin === "string" ? "errors.atMostCharacters" : "errors.atMost", {
        count: Number(issue.maximum),
      });
    case "too_small":
      return issue.origin === "string" ? "problems.required" : msg("errors.atLeast", { count: Number(issue.minimum) });
    case "invalid_value":
      return msg("errors.notOneOf", { values: issue.values.join(", ") });
    case "invalid_type":
      return issue.expected === "number" ? "errors.numberExpected" : msg("errors.wrongType", { type: issue.expected });
    default:
      return msg("errors.wrongShape", { detail: issue.message });
  }
}

/** The first problem of each field, in the order of the schema. */
export function fieldProblems(issues: readonly z.$ZodIssue[]): Record<string, Message> {
  const fields = new Map<string, Message>();
  for (const issue of issues) getOrInsert(fields, issue.path.join(".") || "body", () => messageOfIssue(issue));
  return Object.fromEntries(fields);
}

export function validate<Schema extends z.$ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = z.safeParse(schema, input);
  if (!result.success) throw invalid(fieldProblems(result.error.issues));
  return result.data;
}
