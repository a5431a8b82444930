import { useSetAtom } from "jotai";
import { useSearchParams } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import type { RootData } from "#app/routing/root-data.ts";
import { AnyLink, Link, PageLink } from "#app/ui/link.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { returnAddress } from "#domain/addresses/links.ts";
import type { MenuSection } from "#domain/addresses/menus.ts";
import tools from "#site/slots/staff-tools.ts";
import { LogoutButton } from "../accounts/logout-button.tsx";
import { PhoneView } from "../editing/phone-view.tsx";
import { itemToolsAtom } from "../editing/state.ts";
import { PaletteButton } from "../palette/palette-button.tsx";
import { ReleasePicker } from "../releases/picker.tsx";
import { PreviewChoice } from "../releases/preview-choice.tsx";
import styles from "./staff-bar.css?url";

export default function StaffBar({ staff }: { staff: NonNullable<RootData["staff"]> }) {
  const t = useT();
  const offerPlace = useSetAtom(itemToolsAtom);
  const form = returnAddress(useSearchParams()[0].get("form"), "");
  const link = ({ href, label }: MenuSection["links"][number]) => (
    <Link key={href} href={href}>
      {t(label)}
    </Link>
  );
  return (
    <nav className="staff-bar" aria-label={t("menu.backOffice")}>
      {/* A lazy module's imported sheet would come with its script, and the page would then jump. */}
      <link rel="stylesheet" href={styles} precedence="staff" />
      <PageLink to="office/start">
        <strong>{staff.name}</strong>
      </PageLink>
      <details className="dropdown" name="staff">
        <summary>{t("menu.backOffice")}</summary>
        <ul className="staff-menu">
          {staff.editsContent && (
            <li>
              <PageLink to="office/new-page">{t("editing.newPage")}</PageLink>
            </li>
          )}
          {staff.menu.map(({ group, label: title, links }) => (
            <li key={group}>
              {links.length > 1 && <p className="eyebrow">{t(title)}</p>}
              {links.map(link)}
            </li>
          ))}
        </ul>
      </details>
      <PaletteButton />
      <div ref={offerPlace} className="item-tools" />
      <ReleasePicker />
      {staff.switchesAudience && <PreviewChoice />}
      <Slot parts={tools} />
      <PhoneView />
      {staff.preview && form && <AnyLink href={form}>{t("menu.backToForm")}</AnyLink>}
      {staff.holding && <mark>{t("menu.visitorsSeeHoldingPage")}</mark>}
      <LogoutButton className="link" />
    </nav>
  );
}
