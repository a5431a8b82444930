import { addressForm } from "../domain/forms/accounts.ts";
import { demand } from "../domain/permissions.ts";
import { validate } from "../domain/validation.ts";
import type { Call } from "./call.ts";
import { collect, eraseAll } from "./dossier.ts";
import { auditEntry } from "./office/audit.ts";

export function find(call: Call, email: unknown) {
  demand(call.viewer, "people:manage");
  return collect(call, validate(addressForm, { email }).email, { drafts: false });
}

export function erase(call: Call, email: unknown): Promise<void> {
  demand(call.viewer, "people:manage");
  return eraseAll(call, validate(addressForm, { email }).email, [auditEntry(call, "erase", "person", "")]);
}
