import { listQuery, type Market, MARKET_NAMES } from "offizin";
import { act, load, messagesFor, parseJson } from "offizin/server";
import {
  Form,
  keepTyping,
  Link,
  ListFilters,
  Panel,
  Screen,
  Submit,
  Table,
  useForm,
  usePathTo,
  useReloadOnConflict,
  useRootData,
  useT,
} from "offizin/ui";
import { type KeyboardEvent, useState } from "react";
import { useBeforeUnload, useLoaderData } from "react-router";
import { listPrices, savePrices, type TypedPrice } from "../../services/prices.ts";
import { usePackLabel } from "../../ui/pack-label.ts";

export const loader = load(async ({ context, query, locale }) => ({
  messages: messagesFor(locale, "buying"),
  ...(await listPrices(context, listQuery(query))),
}));

export const action = act(({ context }, { text }) => savePrices(context, parseJson("prices", text("prices"))));

export const clientAction = keepTyping;

/** Enter and the arrow keys move within a market's column, as in a spreadsheet. */
function moveInColumn(event: KeyboardEvent<HTMLInputElement>): void {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const { form, dataset } = event.currentTarget;
  if (!step || !form) return;
  event.preventDefault();
  const column = [...form.querySelectorAll<HTMLInputElement>(`[data-market="${dataset.market}"]:enabled`)];
  const next = column[column.indexOf(event.currentTarget) + step];
  next?.focus();
  next?.select();
}

export default function Prices() {
  const t = useT();
  const { rows, total, markets } = useLoaderData<typeof loader>();
  const form = useForm();
  useReloadOnConflict(form);
  const labelOf = usePackLabel();
  const { release } = useRootData().staff ?? {};
  // It outlasts paging and searching, so one save takes all.
  const [typed, setTyped] = useState<Record<string, TypedPrice>>({});
  const [settled, setSettled] = useState<unknown>();
  if (form.done && !form.busy && form.done !== settled) {
    setSettled(form.done);
    setTyped({});
  }
  const changed = Object.values(typed);
  useBeforeUnload((event) => changed.length > 0 && event.preventDefault());
  const digits = (cents: number | null) =>
    cents === null ? "" : (cents / 100).toLocaleString(t.language, { minimumFractionDigits: 2, useGrouping: false });

  const cell = ({ id, name, packs }: (typeof rows)[number], market: Market, column: number) =>
    packs[column]?.map(({ price, state, isFromShop, ...size }, pack) => {
      const field = [id, market, pack].join(".");
      const isOvertaken = typed[field] && typed[field].state !== state;
      return (
        <label key={pack} className="pack-price">
          <span>
            <span className="unseen">
              {name}, {t(MARKET_NAMES[market])},{" "}
            </span>
            {labelOf(size)}
          </span>
          <input
            name={field}
            inputMode="decimal"
            data-market={market}
            data-changed={field in typed || undefined}
            disabled={isFromShop}
            aria-invalid={Boolean(form.problems[field] ?? isOvertaken)}
            value={typed[field]?.typed ?? digits(price)}
            onKeyDown={moveInColumn}
            onChange={({ target }) => setTyped({ ...typed, [field]: { id, market, pack, state, typed: target.value } })}
          />
          {isFromShop && <span className="small">{t("office.prices.fromShop")}</span>}
          {isOvertaken && <span className="problem">{t("office.prices.meanwhile", { price: digits(price) })}</span>}
        </label>
      );
    });

  return (
    <Screen
      title={t("office.prices.title")}
      back={{ href: usePathTo()("office/products"), label: t("fields.products") }}
    >
      <Panel>
        <ListFilters />
        <Form of={form} explains className="item-list">
          <input type="hidden" name="prices" value={JSON.stringify(changed)} />
          <Table
            label={t("office.prices.title")}
            rows={rows}
            total={total}
            about={t("office.prices.about")}
            columns={[
              { label: t("office.common.name"), cell: ({ href, name }) => <Link href={href}>{name}</Link> },
              ...markets.map(({ id, currency }, column) => ({
                label: `${t(MARKET_NAMES[id])} (${currency})`,
                cell: (row: (typeof rows)[number]) => cell(row, id, column),
              })),
            ]}
          />
          <div className="save-bar">
            <span role="status">
              {changed.length > 0
                ? t("office.prices.changed", { count: changed.length })
                : form.done && t(form.done.waiting || release ? "office.itemForm.savedNotLive" : "office.common.saved")}
            </span>
            <Submit disabled={changed.length === 0}>
              {t(release ? "office.itemForm.saveInRelease" : "office.common.publish")}
            </Submit>
          </div>
        </Form>
      </Panel>
    </Screen>
  );
}
