import { PageLink, type PanelsByType, useT } from "offizin/ui";

function ReplaceLink({ id }: { id: string }) {
  const t = useT();
  return (
    <p>
      <PageLink className="button quiet" to="office/replace-picture" params={{ id }}>
        {t("office.pictureRights.replace")}
      </PageLink>
    </p>
  );
}

export default {
  media: { aboveForm: ({ id, data, mayWrite }) => mayWrite && data.kind === "image" && <ReplaceLink id={id} /> },
} satisfies PanelsByType;
