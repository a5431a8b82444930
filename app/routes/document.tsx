import { useLoaderData } from "react-router";
import { wordsFor } from "../i18n/messages.server.ts";
import { useWords } from "../i18n/words.ts";
import { load } from "../routing/handlers.server.ts";
import { useSite } from "../routing/site.ts";
import { fileSize } from "../ui/file-size.ts";
import { Icon } from "../ui/icons.tsx";
import { PageLink } from "../ui/link.tsx";
import { Sheet } from "../ui/sheet.tsx";

export const loader = load(async ({ services, locale, query }) => ({
  words: wordsFor(locale, "document"),
  file: await services.tracking.documentOf(query.get("code") ?? ""),
}));

export default function DocumentPage() {
  const { file } = useLoaderData<typeof loader>();
  const words = useWords("document");
  const { home } = useWords("shell");
  const { lang } = useSite();
  return (
    <Sheet title={words.title} lead={file ? words.text : words.gone}>
      {file ? (
        <p className="actions">
          <a className="button" href={file.link}>
            <Icon name="down" /> {words.open}
          </a>
          <span className="small">
            {file.name} {file.size > 0 && `(${fileSize(file.size, lang)})`}
          </span>
        </p>
      ) : (
        <p>
          <PageLink to="" className="button">
            {home}
          </PageLink>
        </p>
      )}
    </Sheet>
  );
}
