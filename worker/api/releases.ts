import { z } from "zod";
import { keysOf } from "#domain/collections.ts";
import { TYPE_NAMES } from "#domain/content-types/index.ts";
import { MARKETS } from "#domain/locales.ts";
import type { Permission } from "#domain/permissions.ts";
import { RELEASE_STATES, RELEASE_STEPS, type ReleaseStep } from "#domain/releases/release.ts";
import { validate } from "#domain/validation.ts";
import { approvalInput } from "../services/releases/approvals.ts";
import { describe } from "../services/releases/details.ts";
import * as editing from "../services/releases/editing.ts";
import * as steps from "../services/releases/steps.ts";
import { endpoint } from "./endpoint.ts";
const newRelease = z.object({ name: z.string(), publishAt: z.iso.datetime({ offset: true }).nullish() });
const stepInput = approvalInput.extend({
  note: z.string().optional().describe("Why a release is rejected."),
  edition: z.int().optional().describe("The step is refused if the release has been changed since this edition."),
});

const key = z.object({ type: z.enum(TYPE_NAMES), id: z.string() });
const release = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(keysOf(RELEASE_STATES)),
  publishAt: z.string().nullable(),
  edition: z.int(),
  changes: z.array(key.extend({ action: z.enum(["publish", "withdraw", "bin"]) })),
  markets: z.array(z.enum(MARKETS)).describe("Those that would see a difference."),
  required: z.array(z.enum(MARKETS)).describe("Those whose approval it needs."),
  conflicts: z.array(key.extend({ fields: z.array(z.string()) })),
  isChecked: z
    .boolean()
    .describe("False while a large release is still being checked. Each request takes the check further."),
});

const STEPS: Record<ReleaseStep, [summary: string, access: Permission]> = {
  submit: ["Ask the approvers of the markets that it touches", "releases:write"],
  approve: ["Approve it for one's own markets. This does not publish.", "releases:approve"],
  reject: ["Send it back to its authors", "releases:approve"],
  publish: ["Publish it, now or at its time", "releases:write"],
  discard: ["Give it up", "releases:write"],
  undo: ["Publish a new release of the inverse changes, and tell that one", "releases:write"],
};

export const releaseCalls = [
  endpoint({
    method: "post",
    path: "/releases",
    summary: "Start a release",
    tool: { name: "create_release", hint: "A person reviews and publishes it." },
    access: "releases:write",
    body: newRelease,
    status: 201,
    answer: z.object({ id: z.string() }),
    async handle({ context, body }) {
      const { name, publishAt } = validate(newRelease, body);
      return { id: await editing.create(context, { name, publishAt: publishAt ? Date.parse(publishAt) : null }) };
    },
  }),
  endpoint({
    method: "get",
    path: "/releases/:id",
    summary: "A release, with its changes, markets and conflicts",
    tool: { name: "read_release" },
    access: "releases:read",
    answer: release,
    handle: ({ context, param }) => describe(context, param("id")),
  }),
  ...RELEASE_STEPS.map((step) =>
    endpoint({
      method: "post",
      path: `/releases/:id/${step}`,
      summary: STEPS[step][0],
      access: STEPS[step][1],
      body: stepInput.optional(),
      answer: release,
      ...(step === "undo" && { mayWait: true }),
      handle: async ({ context, param, body }) =>
        describe(context, await steps.takeStep(context, param("id"), step, validate(stepInput, body ?? {}))),
    }),
  ),
];
