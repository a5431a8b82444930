import { useSearchParams } from "react-router";
import { returnAddress } from "../../../worker/domain/links.ts";
import { useSay } from "../../i18n/say.ts";
import type { Site } from "../../routing/site.ts";
import { AnyLink, PageLink } from "../../ui/link.tsx";
import { LogoutButton } from "../accounts/logout-button.tsx";

export default function StaffBar({ staff }: { staff: NonNullable<Site["staff"]> }) {
  const say = useSay();
  const form = returnAddress(useSearchParams()[0].get("form"), "");
  const link = ({ path, label }: (typeof staff.menu)[number]["links"][number]) => (
    <PageLink key={path} to={path}>
      {say(label)}
    </PageLink>
  );
  return (
    <nav className="staff-bar" aria-label={say("Verwaltung", "Back office")}>
      <PageLink to="office">
        <strong>{staff.name}</strong>
      </PageLink>
      {staff.menu.map(({ label, links }) =>
        links.length === 1 ? (
          links.map(link)
        ) : (
          <details key={label.en} className="dropdown" name="staff">
            <summary>{say(label)}</summary>
            <ul>
              {links.map((one) => (
                <li key={one.path}>{link(one)}</li>
              ))}
            </ul>
          </details>
        ),
      )}
      {staff.preview && <mark>{say("Vorschau mit Entwürfen", "Preview with drafts")}</mark>}
      {staff.preview && form && <AnyLink href={form}>{say("Zurück zum Formular", "Back to the form")}</AnyLink>}
      {staff.holding && <mark>{say("Besucher sehen die Warteseite", "Visitors see the holding page")}</mark>}
      <LogoutButton className="link" />
    </nav>
  );
}
