import { sql } from "drizzle-orm";
import { inLocale, routePath } from "#domain/addresses/paths.ts";
import { TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import { publicationState } from "#domain/content/publication.ts";
import { MARKETS } from "#domain/locales.ts";
import { gapsOf } from "#domain/markets/completeness.ts";
import { checkWording, typesForWordingCheck } from "#domain/markets/wording-check.ts";
import type { Message } from "#domain/messages.ts";
import { can, requirePermission, type Permission } from "#domain/permissions.ts";
import { itemsOfTypes, unpublishedItems } from "#worker/platform/content/items.ts";
import { readSnapshot } from "#worker/platform/content/snapshots.ts";
import { atomically } from "#worker/platform/database.ts";
import { linkTo } from "../content/titles.ts";
import type { AppContext } from "../context.ts";

const QUEUES: { needs: Permission; label: Message; path: string; rows: string }[] = [
  {
    needs: "people:manage",
    label: "office.start.sideEffectsToReport",
    path: routePath("office/inbox", { query: { state: "report" } }),
    rows: "enquiries where report_by is not null and reported_at is null",
  },
  {
    needs: "people:manage",
    label: "office.start.openMessages",
    path: routePath("office/inbox", { query: { state: "open" } }),
    rows: "enquiries where state = 'open'",
  },
  {
    needs: "professionals:manage",
    label: "office.start.applicationsToReview",
    path: routePath("office/professionals", { query: { state: "pending" } }),
    rows: "professionals where state = 'pending'",
  },
  {
    needs: "people:manage",
    label: "office.start.mailsThatKeepFailing",
    path: routePath("office/outbox"),
    rows: "outbox where due_at is not null and last_error is not null",
  },
];

/** What is waiting for this member of staff. */
export async function attention(context: AppContext) {
  const { env, viewer } = context;
  requirePermission(viewer, "staff:self");
  const queues = QUEUES.filter(({ needs }) => can(viewer, needs));
  const types = TYPE_NAMES.filter((type) => contentType(type).screens && can(viewer, contentType(type).writers));
  const [counts, drafts] = await Promise.all([
    queues.length > 0
      ? atomically(
          env,
          queues.map(({ rows }) => sql.raw(`select count(*) as count from ${rows}`)),
        )
      : [],
    unpublishedItems(env, types),
  ]);
  return {
    queues: queues.map(({ label, path }, index) => ({
      label,
      href: inLocale(context.locale, path),
      count: (counts[index]?.results[0] as { count: number } | undefined)?.count ?? 0,
    })),
    drafts: drafts
      .toSorted((one, other) => other.changedAt - one.changedAt)
      .slice(0, 20)
      .map((item) => ({
        ...linkTo(context, item),
        kind: contentType(item.type).label,

        state: publicationState(item),
        changedAt: item.changedAt,
      })),
  };
}

/** Products by markets, with what each lacks and who sees it. */
export async function productsByMarket(context: AppContext) {
  const { env, viewer } = context;
  requirePermission(viewer, "content:read");
  const [products, { content }] = await Promise.all([
    itemsOfTypes(env, ["product"]),
    readSnapshot(env, [...typesForWordingCheck("product"), "market"]),
  ]);
  const settings = MARKETS.map((market) => ({
    market,
    shop: content.setting("market", market),
    rules: content.setting("rules", market),
  }));
  return products
    .filter(({ binned }) => !binned)
    .map(({ id, data }) => ({
      ...linkTo(context, { type: "product", id, data }),
      // Rules and word lists change after a product was published.
      findings: checkWording(content, "product", data).length,
      cells: settings.map(({ market, shop, rules }) => {
        const status = data.markets[market]?.status;
        return {
          market,
          status,
          audience: status && rules[status].audience,
          gaps: gapsOf(data, market, shop).map(({ what }) => what),
        };
      }),
    }))
    .toSorted((one, other) => one.title.localeCompare(other.title, "de"));
}
