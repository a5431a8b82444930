import type { Information } from "../../../worker/domain/view/library.ts";
import type { FileView } from "../../../worker/domain/view/media.ts";
import { useWords } from "../../i18n/words.ts";
import { useHref, useSite } from "../../routing/site.ts";
import { fileSize } from "../../ui/file-size.ts";
import { Icon } from "../../ui/icons.tsx";
import { AnyLink } from "../../ui/link.tsx";
import { Prose } from "../../ui/prose.tsx";
import { Seo } from "../../ui/seo.tsx";

export function AreaTitle({ title, lead, isEmpty }: { title: string; lead?: string; isEmpty?: boolean }) {
  const { empty } = useWords("area");
  return (
    <header>
      <Seo title={title} />
      <h1>{title}</h1>
      {lead && <p className="lead">{lead}</p>}
      {isEmpty && <p className="empty">{empty}</p>}
    </header>
  );
}

export function DownloadLink({ file, title }: { file: FileView | null; title: string }) {
  const { download } = useWords("area");
  const { lang } = useSite();
  if (!file) return null;
  return (
    <a className="button quiet" href={file.link}>
      <Icon name="down" /> {download}
      <span className="unseen">: {title}</span>
      {file.size > 0 && <span className="size">PDF, {fileSize(file.size, lang)}</span>}
    </a>
  );
}

export function Events({
  events,
  heading: Heading,
  brief,
}: {
  events: Information[];
  heading: "h2" | "h3";
  brief?: boolean;
}) {
  const words = useWords("area");
  const href = useHref();
  return (
    <ul className="events">
      {events.map(({ id, kind, title, lang, body, place, link, schedule }) => (
        <li key={id} id={id}>
          <p className="leaf-date" aria-hidden="true">
            <strong>{schedule?.day}</strong> {schedule?.month}
          </p>
          <div>
            <p className="eyebrow">
              {[words[kind as "date" | "training" | "seminar"], place].filter(Boolean).join(" · ")}
            </p>
            <Heading lang={lang}>{title}</Heading>
            <p className="small">{schedule?.label}</p>
            {!brief && (
              <>
                <Prose {...body} />
                <p className="actions">
                  {link && (
                    <AnyLink href={link} className="button">
                      {words.book}
                    </AnyLink>
                  )}
                  <a className="button quiet" href={href(`fachkreis-kalender/${id}`)} download>
                    {words.calendar}
                  </a>
                </p>
              </>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
