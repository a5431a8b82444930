import { useEffect, useState, type ReactNode } from "react";
import { useFetcher } from "react-router";
import { ExtraWords, useWords, type Messages } from "../../i18n/words.ts";
import { Dialog } from "../../ui/dialog.tsx";

interface Props<Loaded> {
  /** The page that does the same without script. Its loader gives the dialog its data and messages. */
  page: string;
  title: (loaded: Loaded) => string;
  onClose: () => void;
  children: (loaded: Loaded) => ReactNode;
}

export function PageDialog<Loaded extends { words: Partial<Messages> }>({
  page,
  title,
  onClose,
  children,
}: Props<Loaded>) {
  const { loading } = useWords("shell");
  const { load, data } = useFetcher();
  const [loaded, setLoaded] = useState<Loaded>();
  useEffect(() => void load(page), [load, page]);
  if (data && !loaded) setLoaded(data as Loaded);

  if (!loaded)
    return (
      <p className="loading" role="status">
        {loading}
      </p>
    );
  return (
    <ExtraWords value={loaded.words}>
      <Dialog title={title(loaded)} onClose={onClose}>
        {children(loaded)}
      </Dialog>
    </ExtraWords>
  );
}
