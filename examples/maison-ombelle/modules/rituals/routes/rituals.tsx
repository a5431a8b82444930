import { load, readSite } from "offizin/server";
import { PageLink, Sheet, useT } from "offizin/ui";
import { useLoaderData } from "react-router";

export const loader = load(async ({ context }) => ({
  rituals: ((await readSite(context)).items.ritual ?? []).map(({ id, title }) => ({ id, title })),
}));

export default function Rituals() {
  const t = useT();
  return (
    <Sheet title={t("rituals.plural")}>
      {useLoaderData<typeof loader>().rituals.map(({ id, title }) => (
        <h2 key={id}>
          <PageLink to="ritual" params={{ id }}>
            {title}
          </PageLink>
        </h2>
      ))}
    </Sheet>
  );
}
