import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { END_OF_PREVIEW } from "#domain/addresses/paths.ts";

/** For somebody who has come by a preview link. */
export default function PreviewNotice({ name }: { name: string }) {
  const t = useT();
  const leave = usePathTo()("release-preview", { id: END_OF_PREVIEW });
  return (
    <aside className="staff-bar" aria-label={name}>
      <mark>{t("shell.previewOf", { name })}</mark>
      <a href={leave}>{t("shell.leavePreview")}</a>
    </aside>
  );
}
