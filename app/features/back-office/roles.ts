import { own } from "../../../worker/domain/collections.ts";
import { reviewedLocales } from "../../../worker/domain/permissions.ts";
import { said, type Said } from "../../../worker/domain/refusal.ts";

const NAMES: Record<string, Said> = {
  Admin: said("Admin", "Admin"),
  content_editor: said("Redaktion", "Content editor"),
  view_only: said("Nur lesen", "View only"),
  expert_user_editor: said("Fachkreis-Verwaltung", "Manages professionals"),
  professional: said("Fachkreis, vorab freigegeben", "Pre-approved professional"),
};

export function roleName(role: string): Said {
  const locales = reviewedLocales([role]).join(", ");
  return own(NAMES, role) ?? said(`Lektorat ${locales}`, `Reviewer ${locales}`);
}
