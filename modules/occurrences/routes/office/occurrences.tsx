import { can, invalid, LIMITS, MARKET_NAMES, MARKETS, mediaLink, pathTo, Phrase } from "offizin";
import { act, byIntent, load } from "offizin/server";
import {
  Badge,
  Form,
  Link,
  Options,
  Panel,
  Screen,
  Submit,
  Table,
  useChangedQuery,
  useForm,
  usePathTo,
  useT,
} from "offizin/ui";
import { createPath } from "offizin/view";
import { useState } from "react";
import { Form as RouterForm, redirect, useLoaderData } from "react-router";
import { describeOccurrences, replaceOccurrences } from "../../services/screen.ts";
import { searchIn } from "../../services/search.ts";

const WHY_UNREAD = {
  reading: "office.occurrences.pdf.reading",
  tooLarge: "office.occurrences.pdf.tooLarge",
  noText: "office.occurrences.pdf.noText",
  unreadable: "office.occurrences.pdf.unreadable",
} as const;

export const loader = load(async ({ context, query, viewer, locale, t }) => {
  const search = searchIn(query);
  const problem = search.q ? Phrase.problemOf(search.q) : undefined;
  const banned = new URLSearchParams({ "start.phrase": search.q });
  return {
    search,
    problem: problem && t(problem),
    result: search.q && !problem ? await describeOccurrences(context, search) : undefined,
    mayReplace: can(viewer, "content:write"),
    newBan: can(viewer, "settings:manage") && `${createPath("ban", locale)}?${banned}`,
  };
});

export const action = act(async ({ context, query, locale }, { text, all }) => {
  const replace = (chosen: string[] | "all") =>
    replaceOccurrences(context, searchIn(query), text("with").slice(0, 2000), chosen);
  const release = await byIntent(text("which"), { all: () => replace("all"), chosen: () => replace(all("hits")) });
  if (!release) throw invalid({ with: "errors.nothingReplaced" });
  return redirect(pathTo("office/release", locale, { id: release }), 303);
});

type Result = NonNullable<Awaited<ReturnType<typeof loader>>["result"]>;

function Hits({ result: { rows, cursor }, mayReplace }: { result: Result; mayReplace: boolean }) {
  const t = useT();
  const changed = useChangedQuery();
  const form = useForm();
  const [replacement, setReplacement] = useState<string>();
  const [ticked, setTicked] = useState<string[]>([]);
  const isReplacing = replacement !== undefined;
  const tick = (key: string, isTicked: boolean) =>
    setTicked(isTicked ? [...ticked, key] : ticked.filter((one) => one !== key));
  return (
    <Form of={form} explains className="item-list">
      {ticked.map((key) => (
        <input key={key} type="hidden" name="hits" value={key} />
      ))}
      <Table
        label={t("menu.occurrences")}
        rows={rows}
        empty={t("office.occurrences.none")}
        columns={[
          {
            label: t("office.occurrences.where"),
            cell: ({ key, kind, title, href, label, isReplaceable }) => (
              <div className="check">
                {isReplacing && isReplaceable && (
                  <input
                    type="checkbox"
                    aria-label={`${title}, ${label}`}
                    checked={ticked.includes(key)}
                    onChange={({ target }) => tick(key, target.checked)}
                  />
                )}
                <span>
                  {href ? <Link href={href}>{title}</Link> : title}
                  <br />
                  <span className="small">
                    {kind} · {label}
                  </span>
                </span>
              </div>
            ),
          },
          {
            label: t("office.occurrences.words"),
            cell: ({ excerpts, isReplaceable }) =>
              excerpts.map(({ before, found, after }, index) => (
                <p key={index} className="difference">
                  {before}
                  {isReplacing && isReplaceable ? (
                    <>
                      <del>{found}</del> <ins>{replacement}</ins>
                    </>
                  ) : (
                    <mark>{found}</mark>
                  )}
                  {after}
                </p>
              )),
          },
          {
            label: t("office.common.status"),
            cell: ({ state }) => (
              <Badge state={state === "live" ? "published" : "draft"}>
                {t(state === "live" ? "office.occurrences.live" : "office.occurrences.waiting")}
              </Badge>
            ),
          },
        ]}
      />
      {cursor && (
        <p>
          <Link className="button quiet" href={changed({ cursor })}>
            {t("office.list.next")}
          </Link>
        </p>
      )}
      {mayReplace && rows.length > 0 && (
        <div className="save-bar">
          {isReplacing ? (
            <>
              <span className="small">{t("office.occurrences.howItGoes")}</span>
              <label className="check">
                {t("office.occurrences.replaceWith")}
                <input
                  autoFocus
                  name="with"
                  maxLength={2000}
                  value={replacement}
                  onChange={({ target }) => setReplacement(target.value)}
                  onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
                />
              </label>
              <Submit className="button quiet" name="which" value="chosen" disabled={ticked.length === 0}>
                {t("office.occurrences.replaceChosen", { count: ticked.length })}
              </Submit>
              <Submit name="which" value="all">
                {t("office.occurrences.replaceAll")}
              </Submit>
            </>
          ) : (
            <button type="button" className="button quiet" onClick={() => setReplacement("")}>
              {t("office.occurrences.replace")}
            </button>
          )}
        </div>
      )}
    </Form>
  );
}

export default function Occurrences() {
  const t = useT();
  const {
    search: { q, market },
    problem,
    result,
    mayReplace,
    newBan,
  } = useLoaderData<typeof loader>();
  const evidence = usePathTo()("office/occurrence-evidence", { query: { q, market, format: "xlsx" } });
  const actions = result && (
    <>
      <a className="button quiet" href={evidence} download>
        {t("office.occurrences.evidence")}
      </a>
      {newBan && (
        <Link className="button quiet" href={newBan}>
          {t("office.occurrences.ban")}
        </Link>
      )}
    </>
  );
  return (
    <Screen title={t("menu.occurrences")} actions={actions}>
      <RouterForm key={`${q} ${market}`} className="panel filters" role="search">
        <label className="field">
          {t("fields.phrase")}
          <input
            type="search"
            name="q"
            defaultValue={q}
            maxLength={LIMITS.searchLength}
            aria-invalid={Boolean(problem)}
          />
        </label>
        <label className="field">
          {t("office.occurrences.seenIn")}
          <select name="market" defaultValue={market}>
            <option value="">{t("office.items.all")}</option>
            <Options of={MARKETS.map((id) => ({ id, name: t(MARKET_NAMES[id]) }))} />
          </select>
        </label>
        <button className="button">{t("office.list.search")}</button>
      </RouterForm>
      <p role="status" className={problem ? "note bad" : undefined}>
        {problem ?? (result ? t("office.occurrences.total", { count: result.total }) : t("office.occurrences.about"))}
      </p>
      {result && (
        <Panel>
          <Hits key={`${q} ${market}`} result={result} mayReplace={mayReplace} />
        </Panel>
      )}
      {!!result?.unread.length && (
        <Panel title={t("office.occurrences.unread")}>
          <ul className="places">
            {result.unread.map(({ id, fileName, state }) => (
              <li key={id}>
                <a href={mediaLink(id)} target="_blank">
                  {fileName}
                </a>{" "}
                <span className="small">{t(WHY_UNREAD[state])}</span>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </Screen>
  );
}
