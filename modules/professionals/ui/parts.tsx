import type { FileView } from "offizin";
import { AnyLink, EditableItem, Field, fileSize, Icon, Prose, Seo, Slot, useRootData, useT } from "offizin/ui";
import type { ReactNode } from "react";
import eventLinks from "#site/slots/event-links.ts";
import type { Information } from "../domain/library.ts";

export function AreaTitle({ title, lead, isEmpty }: { title: string; lead?: string; isEmpty?: boolean }) {
  const t = useT();
  return (
    <header>
      <Seo title={title} />
      <h1>{title}</h1>
      {lead && <p className="lead">{lead}</p>}
      {isEmpty && <p className="empty">{t("area.empty")}</p>}
    </header>
  );
}

export function DownloadLink({ file, title }: { file: FileView | null; title: string }) {
  const t = useT();
  const { lang } = useRootData();
  if (!file) return null;
  return (
    <a className="button quiet" href={file.link}>
      <Icon name="down" /> {t("area.download")}
      <span className="unseen">: {title}</span>
      {file.size > 0 && <span className="size">PDF, {fileSize(file.size, lang)}</span>}
    </a>
  );
}

export function Events({
  events,
  heading: Heading,
  brief,
  actions,
}: {
  /** What other modules offer for an event. */
  actions?: (id: string, title: string) => ReactNode;
  events: Information[];
  heading: "h2" | "h3";
  brief?: boolean;
}) {
  const t = useT();

  return (
    <ul className="events">
      {events.map(({ id, kind, title, lang, body, place, link, seats, schedule }) => (
        <li key={id} id={id}>
          <p className="leaf-date" aria-hidden="true">
            <strong>{schedule?.day}</strong> {schedule?.month}
          </p>
          <div>
            <EditableItem type="information" id={id} isInList>
              <p className="eyebrow">
                {[t(`area.${kind as "date" | "training" | "seminar"}`), place].filter(Boolean).join(" · ")}
              </p>
              <Field name="title">
                <Heading lang={lang}>{title}</Heading>
              </Field>
              <Field name={["start", "end", "timeZone", "place"]}>
                <p className="small">{schedule?.label}</p>
              </Field>
              {!brief && (
                <>
                  <Field name="body">
                    <Prose {...body} />
                  </Field>
                  {actions?.(id, title)}
                  <p className="actions">
                    {link && (
                      <AnyLink href={link} className={seats > 0 ? "button quiet" : "button"}>
                        {seats > 0 ? t("area.eventLink") : t("area.book")}
                      </AnyLink>
                    )}
                    <Slot parts={eventLinks} id={id} />
                  </p>
                </>
              )}
            </EditableItem>
          </div>
        </li>
      ))}
    </ul>
  );
}
