import { useFetcher, useMatches } from "react-router";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import { PageLink } from "#app/ui/link.tsx";
import { isRecord } from "#domain/is-record.ts";

/** Chooses the release to work in, and says what a save will do. */
export function ReleasePicker() {
  const t = useT();
  const hrefOf = usePathTo();
  const fetcher = useFetcher();
  const { working, release, preview } = useRootData().staff ?? {};
  // An item's form that holds a waiting version says itself where a save goes.
  const holdsVersion = useMatches().some(({ loaderData }) => isRecord(loaderData) && isRecord(loaderData.version));
  if (!working) return null;
  const offered =
    release && !working.releases.some(({ id }) => id === release.id)
      ? [release, ...working.releases]
      : working.releases;
  const choose = (id: string) =>
    fetcher.submit({ intent: "choose", id }, { method: "post", action: hrefOf("office/releases") });

  return (
    <div className="release-picker" data-chosen={release ? "" : undefined}>
      <select
        aria-label={t("releases.workIn")}
        value={release?.id ?? ""}
        onChange={({ target }) => void choose(target.value)}
      >
        <option value="">{t(preview && !release ? "releases.drafts" : "releases.liveSite")}</option>
        {offered.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {release ? (
        <PageLink to="office/release" params={{ id: release.id }}>
          {t("releases.savesWait")}
        </PageLink>
      ) : preview ? (
        <span>{t("releases.savesGoToDraft")}</span>
      ) : holdsVersion ? null : (
        <span>
          {working.signOff.length > 0
            ? t("releases.savesNeedApproval", { markets: working.signOff.join(", ") })
            : t("releases.savesGoLive")}
        </span>
      )}
    </div>
  );
}
