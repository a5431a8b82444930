import { data, redirectDocument } from "react-router";
import { END_OF_PREVIEW, pathTo } from "#domain/addresses/paths.ts";
import { messagesFor } from "#messages/index.ts";
import { releaseOfLink } from "#worker/services/releases/preview-links.ts";
import { load } from "../routing/handlers.server.ts";
import { useT } from "../routing/messages.tsx";
import { Sheet } from "../ui/sheet.tsx";
export const loader = load(async ({ context, id, locale, viewer, showRelease }) => {
  const release = id === END_OF_PREVIEW ? undefined : await releaseOfLink(context.env, id);
  if (!release && id !== END_OF_PREVIEW) return data({ messages: messagesFor(locale, "form") }, 404);
  showRelease(release && (viewer.staff ? release.id : id));
  throw redirectDocument(pathTo("home", locale));
});

export default function LinkGone() {
  return <Sheet title={useT()("form.linkGone")}>{null}</Sheet>;
}
