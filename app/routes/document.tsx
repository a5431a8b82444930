import { useLoaderData } from "react-router";
import { messagesFor } from "#messages/index.ts";
import { fromServers } from "#worker/module/loading.ts";
import { load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { useRootData } from "../routing/root-data.ts";
import { fileSize } from "../ui/file-size.ts";
import { Icon } from "../ui/icons.tsx";
import { PageLink } from "../ui/link.tsx";
import { Sheet } from "../ui/sheet.tsx";

export const loader = load(async ({ context, locale, query }) => ({
  messages: messagesFor(locale, "document"),
  file: await (await fromServers("shortLinks"))[0]?.document(context, query.get("code") ?? ""),
}));

export default function DocumentPage() {
  const t = useT();
  const { file } = useLoaderData<typeof loader>();
  const { lang } = useRootData();
  return (
    <Sheet title={t("document.title")} lead={file ? t("document.text") : t("document.gone")}>
      {file ? (
        <p className="actions">
          <a className="button" href={file.link}>
            <Icon name="down" /> {t("document.open")}
          </a>
          <span className="small">
            {file.name} {file.size > 0 && `(${fileSize(file.size, lang)})`}
          </span>
        </p>
      ) : (
        <p>
          <PageLink to="home" className="button">
            {t("shell.home")}
          </PageLink>
        </p>
      )}
    </Sheet>
  );
}
