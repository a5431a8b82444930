import { redirectDocument, useLoaderData } from "react-router";
import { SafetyNotices } from "#app/features/safety/notices.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { notFound } from "#domain/errors.ts";
import { DOCUMENT_ROUTES } from "#domain/view/documents.ts";
import { messagesFor } from "#messages/index.ts";
import { openDocument } from "#worker/services/safety/documents.ts";

/** Leads straight to the PDF, unless there is something to say first. */
export const loader = load(async ({ context, route, id, locale }) => {
  const kind = route.name === DOCUMENT_ROUTES.sheet ? "sheet" : "leaflet";
  const { name, document, notices } = await openDocument(context, kind, id);
  if (!name || (!document && notices.length === 0)) throw notFound();
  if (document && notices.length === 0) throw redirectDocument(document.link);
  return { messages: messagesFor(locale, "safety", "buying", "document"), kind, name, document, notices } as const;
});

export default function ProductDocumentPage() {
  const t = useT();
  const { kind, name, document, notices } = useLoaderData<typeof loader>();
  return (
    <Sheet title={`${t(`safety.${kind}`)}: ${name}`}>
      <SafetyNotices of={notices} />
      {document ? (
        <p className="actions">
          <a className="button" href={document.link}>
            <Icon name="down" /> {t("document.open")}
          </a>
          <span className="small">{t("safety.asOf", { day: document.day })}</span>
        </p>
      ) : (
        <p>{t("document.gone")}</p>
      )}
    </Sheet>
  );
}
