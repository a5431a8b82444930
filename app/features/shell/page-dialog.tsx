import { useEffect, useState, type ReactNode } from "react";
import { useFetcher } from "react-router";
import { AddMessages, useT } from "#app/routing/messages.tsx";
import { Dialog } from "#app/ui/dialog.tsx";
import type { Catalogue, MessageId } from "#domain/messages.ts";

interface Props<Loaded> {
  /** The page that does the same without script. Its loader gives the dialog its data and messages. */
  page: string;
  title: MessageId;
  onClose: () => void;
  children: (loaded: Loaded) => ReactNode;
}

function Titled({ title, ...rest }: { title: MessageId; onClose: () => void; children: ReactNode }) {
  return <Dialog title={useT()(title)} {...rest} />;
}

export function PageDialog<Loaded extends { messages: Catalogue }>({ page, title, onClose, children }: Props<Loaded>) {
  const t = useT();
  const { load, data } = useFetcher();
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => void load(page), [load, page]);
  if (data && !loaded) setLoaded(data as Loaded);

  if (!loaded)
    return (
      <p className="loading" role="status">
        {t("shell.loading")}
      </p>
    );
  return (
    <AddMessages messages={loaded.messages}>
      <Titled title={title} onClose={onClose}>
        {children(loaded)}
      </Titled>
    </AddMessages>
  );
}
