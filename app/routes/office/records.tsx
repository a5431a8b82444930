import { Form as RouterForm, useLoaderData } from "react-router";
import { keysOf } from "../../../worker/domain/collections.ts";
import { labelOf, LOCALES } from "../../../worker/domain/locales.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { readMoment, SECOND, wallClock } from "../../../worker/domain/time.ts";
import { AsRecord } from "../../features/back-office/as-record.tsx";
import { Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { ProductPage } from "../../features/catalogue/product-page.tsx";
import { StoryPage } from "../../features/magazine/story.tsx";
import { StoredPage } from "../../features/sections/page.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { useSite } from "../../routing/site.ts";
import { Time } from "../../ui/time.tsx";

export const loader = load(async ({ services, query, locale: own }) => {
  const [subjects, { site }] = await Promise.all([services.records.subjects(), services.site.core()]);
  const subject = subjects.find(({ type, id }) => `${type}/${id}` === query.get("subject"));
  const locale = LOCALES.find((one) => one === query.get("locale")) ?? own;
  const at = query.get("at") || wallClock(Date.now(), site.timeZone);
  // The form counts in whole seconds, and means the end of the one that it names. The future has no record.
  const moment = Math.min(readMoment("at", at, site.timeZone) + SECOND - 1, Date.now());
  return {
    words: wordsFor(locale, "product", "buying", "magazine"),
    subjects,
    subject,
    locale,
    at,
    moment,
    record: subject && (await services.records.recordOf(subject.type, subject.id, locale, moment)),
  };
});

const KINDS = {
  product: said("Produkte", "Products"),
  article: said("Artikel", "Articles"),
  page: said("Seiten", "Pages"),
};

export default function Records() {
  const { subjects, subject, locale, at, moment, record } = useLoaderData<typeof loader>();
  const say = useSay();
  const { product, article, page } = record ?? {};
  const sources = say("Wer es veröffentlicht hatte", "Who had published it");
  return (
    <Screen
      title={say("Was stand an jenem Tag da?", "What did we say on that day?")}
      actions={
        record && (
          <button type="button" className="button quiet" onClick={() => print()}>
            {say("Drucken", "Print")}
          </button>
        )
      }
    >
      <RouterForm className="panel filters screen-only">
        <label className="field">
          {say("Inhalt", "Content")}
          <select name="subject" defaultValue={subject && `${subject.type}/${subject.id}`}>
            {keysOf(KINDS).map((kind) => (
              <optgroup key={kind} label={say(KINDS[kind])}>
                {subjects
                  .filter(({ type }) => type === kind)
                  .map(({ id, title }) => (
                    <option key={id} value={`${kind}/${id}`}>
                      {title}
                    </option>
                  ))}
              </optgroup>
            ))}
          </select>
        </label>
        <label className="field">
          {say("Sprache und Markt", "Locale")}
          <select name="locale" defaultValue={locale}>
            {LOCALES.map((one) => (
              <option key={one} value={one}>
                {labelOf(one)}
              </option>
            ))}
          </select>
        </label>
        <label className="field">
          {say("Zeitpunkt", "Moment")} ({useSite().staff?.timeZone})
          <input type="datetime-local" name="at" step={1} defaultValue={at} />
        </label>
        <button className="button">{say("Zeigen", "Show")}</button>
      </RouterForm>
      {record && (
        <>
          <Panel title={`${product?.name ?? article?.title ?? page?.title ?? subject?.title} · ${labelOf(locale)}`}>
            <p>
              <Time at={moment} />:{" "}
              {product || article || page
                ? say("So war es öffentlich zu sehen.", "This is what the public saw.")
                : say("Zu diesem Zeitpunkt war es dort nicht öffentlich.", "It was not public there at this moment.")}
            </p>
            <Table
              label={sources}
              rows={record.publications}
              empty={say("Bis dahin war nichts davon veröffentlicht.", "None of it had been published by then.")}
              columns={[
                { label: say("Teil", "Part"), cell: ({ kind, name }) => `${say(kind)}: ${name}` },
                {
                  label: say("Fassung", "Revision"),
                  cell: ({ revision }) => revision ?? say("zurückgezogen", "withdrawn"),
                },
                { label: say("Seit", "Since"), cell: (row) => <Time at={row.at} /> },
                { label: say("Von", "By"), cell: ({ author }) => author },
              ]}
            />
          </Panel>
          {(product || article || page) && (
            <AsRecord locale={locale}>
              {product && <ProductPage product={product} />}
              {article && <StoryPage story={article} />}
              {page && <StoredPage page={page} />}
            </AsRecord>
          )}
        </>
      )}
    </Screen>
  );
}
