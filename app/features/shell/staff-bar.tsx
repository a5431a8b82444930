import { useSearchParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import type { RootData } from "#app/routing/root-data.ts";
import { AnyLink, Link, PageLink } from "#app/ui/link.tsx";
import { returnAddress } from "#domain/addresses/links.ts";
import type { MenuSection } from "#domain/addresses/menus.ts";
import { LogoutButton } from "../accounts/logout-button.tsx";
import { ReleasePicker } from "../releases/picker.tsx";
import { PreviewChoice } from "../releases/preview-choice.tsx";

export default function StaffBar({ staff }: { staff: NonNullable<RootData["staff"]> }) {
  const t = useT();
  const form = returnAddress(useSearchParams()[0].get("form"), "");
  const link = ({ href, label }: MenuSection["links"][number]) => (
    <Link key={href} href={href}>
      {t(label)}
    </Link>
  );
  return (
    <nav className="staff-bar" aria-label={t("menu.backOffice")}>
      <PageLink to="office/start">
        <strong>{staff.name}</strong>
      </PageLink>
      {staff.menu.map(({ group, links }) =>
        links.length === 1 ? (
          links.map(link)
        ) : (
          <details key={group} className="dropdown" name="staff">
            <summary>{t(`menu.${group}`)}</summary>
            <ul>
              {links.map((one) => (
                <li key={one.href}>{link(one)}</li>
              ))}
            </ul>
          </details>
        ),
      )}
      <ReleasePicker />
      {staff.preview && !staff.release && <mark>{t("menu.previewWithDrafts")}</mark>}
      {staff.switchesAudience && <PreviewChoice />}
      {staff.preview && form && <AnyLink href={form}>{t("menu.backToForm")}</AnyLink>}
      {staff.holding && <mark>{t("menu.visitorsSeeHoldingPage")}</mark>}
      <LogoutButton className="link" />
    </nav>
  );
}
