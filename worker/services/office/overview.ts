import { sql } from "drizzle-orm";
import { gapsOf } from "../../domain/completeness.ts";
import { TYPE_NAMES, contentType } from "../../domain/content-types/index.ts";
import { editPath, titleOf } from "../../domain/content-types/screens.ts";
import { MARKETS } from "../../domain/locales.ts";
import { can, demand, type Permission } from "../../domain/permissions.ts";
import { said, type Said } from "../../domain/refusal.ts";
import { standingName } from "../../domain/standing.ts";
import { WORDING_CHECK_TYPES, checkWording } from "../../domain/wording-check.ts";
import { itemsOfTypes, unpublishedItems } from "../../platform/content/items.ts";
import { readSnapshot } from "../../platform/content/snapshots.ts";
import { atomically } from "../../platform/database.ts";
import type { Call } from "../call.ts";

const QUEUES: { needs: Permission; label: Said; path: string; rows: string }[] = [
  {
    needs: "people:manage",
    label: said("Nebenwirkungen zu melden", "Side effects to report"),
    path: "inbox?state=report",
    rows: "enquiries where report_by is not null and reported_at is null",
  },
  {
    needs: "people:manage",
    label: said("Offene Nachrichten", "Open messages"),
    path: "inbox?state=open",
    rows: "enquiries where state = 'open'",
  },
  {
    needs: "professionals:manage",
    label: said("Anträge zu prüfen", "Applications to review"),
    path: "expert-management?state=pending",
    rows: "professionals where state = 'pending'",
  },
  {
    needs: "people:manage",
    label: said("E-Mails, die nicht ankommen", "Mails that keep failing"),
    path: "outbox",
    rows: "outbox where due_at is not null and last_error is not null",
  },
];

/** What is waiting for this member of staff. */
export async function attention({ env, viewer, locale }: Call) {
  demand(viewer, "staff:self");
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
      path,
      count: (counts[index]?.results[0] as { count: number } | undefined)?.count ?? 0,
    })),
    drafts: drafts
      .toSorted((one, other) => other.changedAt - one.changedAt)
      .slice(0, 20)
      .map((item) => ({
        title: titleOf(item.type, item.id, item.data, locale),
        kind: contentType(item.type).label,
        path: editPath(item.type, item.id, item.data) ?? "",
        standing: standingName(item),
        changedAt: item.changedAt,
      })),
  };
}

/** Products by markets, with what each lacks and who sees it. */
export async function productsByMarket({ env, viewer, locale }: Call) {
  demand(viewer, "content:read");
  const [products, { content }] = await Promise.all([
    itemsOfTypes(env, ["product"]),
    readSnapshot(env, [...WORDING_CHECK_TYPES, "market"]),
  ]);
  const settings = MARKETS.map((market) => ({
    market,
    shop: content.setting("market", market),
    rules: content.setting("rules", market),
  }));
  return products
    .filter(({ binned }) => !binned)
    .map(({ id, data }) => ({
      id,
      title: titleOf("product", id, data, locale),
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
