import { notFound } from "offizin";
import { load, messagesFor } from "offizin/server";
import { Icon, Sheet, useT } from "offizin/ui";
import { redirectDocument, useLoaderData } from "react-router";
import { openDocument } from "../services/documents.ts";
import { Warnings } from "../ui/warnings.tsx";

/** Leads straight to the PDF, unless there is something to say first. */
export const loader = load(async ({ context, route, id, locale }) => {
  const kind = route.name === "sheet" ? "sheet" : "leaflet";
  const { name, document, notices } = await openDocument(context, kind, id);
  if (!name || (!document && notices.length === 0)) throw notFound();
  if (document && notices.length === 0) throw redirectDocument(document.link);
  return { messages: messagesFor(locale, "warnings", "buying", "document"), kind, name, document, notices } as const;
});

export default function ProductDocumentPage() {
  const t = useT();
  const { kind, name, document, notices } = useLoaderData<typeof loader>();
  return (
    <Sheet title={`${t(`warnings.${kind}`)}: ${name}`}>
      <Warnings of={notices} />
      {document ? (
        <p className="actions">
          <a className="button" href={document.link}>
            <Icon name="down" /> {t("document.open")}
          </a>
          <span className="small">{t("warnings.asOf", { day: document.day })}</span>
        </p>
      ) : (
        <p>{t("document.gone")}</p>
      )}
    </Sheet>
  );
}
