import { addressForm } from "#domain/forms/accounts.ts";
import { requirePermission } from "#domain/permissions.ts";
import { validate } from "#domain/validation.ts";
import type { AppContext } from "../context.ts";
import { auditEntry } from "../office/audit-entry.ts";
import { collect, eraseAll } from "./held.ts";

export function find(context: AppContext, email: unknown) {
  requirePermission(context.viewer, "people:manage");
  return collect(context, validate(addressForm, { email }).email, { isOwn: false });
}

export function erase(context: AppContext, email: unknown): Promise<void> {
  requirePermission(context.viewer, "people:manage");
  return eraseAll(context, validate(addressForm, { email }).email, [auditEntry(context, "erase", "person", "")]);
}
