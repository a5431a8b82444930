import { PageLink, type PanelsByType, useT } from "offizin/ui";

function ClaimsLink({ source }: { source?: string }) {
  const t = useT();
  return (
    <p>
      <PageLink className="button quiet" to="office/claims" params={{ query: { source } }}>
        {t("office.claims.title")}
      </PageLink>
    </p>
  );
}

export default {
  source: { listActions: ClaimsLink, aboveForm: ({ id, isLive }) => isLive && <ClaimsLink source={id} /> },
} satisfies PanelsByType;
