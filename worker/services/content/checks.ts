import { localeInPath, redirectKey } from "../../domain/addresses.ts";
import { keysOf } from "../../domain/collections.ts";
import { gapsOf } from "../../domain/completeness.ts";
import { contentType, type Data, type TypeName } from "../../domain/content-types/index.ts";
import { referencesOf, walk } from "../../domain/content-types/walk.ts";
import { isExternal, isPageLink, localiseLink, segmentsAfterLocale } from "../../domain/links.ts";
import { MARKET_NAMES } from "../../domain/market-names.ts";
import { findCodePage } from "../../domain/pages.ts";
import { said } from "../../domain/refusal.ts";
import { Snapshot, type Item } from "../../domain/view/snapshot.ts";
import { WORDING_CHECK_TYPES, checkWording } from "../../domain/wording-check.ts";
import { itemsByKey, itemsOfTypes, publishedData, statesByKey } from "../../platform/content/items.ts";
import { readSnapshot } from "../../platform/content/snapshots.ts";
import type { Call } from "../call.ts";
import { checkArticleNumbers } from "./article-numbers.ts";
import { usersOf } from "./usage.ts";
import type { Plan } from "./write.ts";

// Rules that look beyond one item. Each adds to its plans' problems, with a fixed number of queries.

const key = ({ type, id }: { type: string; id: string }) => `${type}/${id}`;
const isSaved = ({ change }: Plan) => change.action === "publish" || change.action === "draft";
const ofType = (plans: Plan[], type: TypeName) => plans.filter((plan) => plan.change.type === type && isSaved(plan));

async function checkReferences({ env }: Call, plans: Plan[]): Promise<void> {
  const saved = plans.filter(isSaved);
  const made = new Set(saved.map(({ change }) => key(change)));
  const references = saved.flatMap((plan) =>
    referencesOf(contentType(plan.change.type).widget, plan.data)
      .filter((one) => !made.has(key(one)))
      .map((reference) => ({ plan, reference })),
  );
  if (references.length === 0) return;

  const targets = [...new Map(references.map(({ reference }) => [key(reference), reference])).values()];
  const states = await statesByKey(env, targets);
  const present = new Set(states.filter(({ binned }) => !binned).map(key));
  // A medicine's composition is never shown in part.
  const unpublished = new Set(states.filter(({ type, published }) => type === "ingredient" && !published).map(key));
  for (const { plan, reference } of references.filter(
    (one) => one.plan.change.action === "publish" && unpublished.has(key(one.reference)),
  )) {
    plan.problems[reference.path] = said(
      "Veröffentlichen Sie zuerst diesen Inhaltsstoff.",
      "Publish this ingredient first.",
    );
  }
  for (const { plan, reference } of references.filter((one) => !present.has(key(one.reference)))) {
    plan.problems[reference.path] = said(`„${reference.id}“ gibt es nicht.`, `There is no "${reference.id}".`);
  }

  // A document is as secret as its own audience says, whichever item offers it.
  const offered = references.filter(
    ({ plan, reference }) => reference.path === "file" && contentType(plan.change.type).readers === "professional",
  );
  if (offered.length === 0) return;
  const files = await itemsByKey(
    env,
    offered.map(({ reference }) => ({ type: "media" as const, id: reference.id })),
  );
  const open = new Set(files.filter(({ data }) => data.audience === "public").map(({ id }) => id));
  for (const { plan } of offered.filter(({ reference }) => open.has(reference.id))) {
    plan.problems.file = said(
      "Diese Datei ist öffentlich. Stellen Sie sie in den Medien auf „Nur Fachkreise“.",
      'This file is public. Set it to "Professionals only" in the media library.',
    );
  }
}

async function checkUnused(call: Call, plans: Plan[]): Promise<void> {
  const binned = plans.filter(
    ({ change: { type, action, withdrawAt } }) =>
      action === "bin" || (type === "ingredient" && (action === "withdraw" || withdrawAt)),
  );
  if (binned.length === 0) return;
  const changed = new Set(plans.map(({ change }) => key(change)));
  const users = await usersOf(call);
  for (const plan of binned) {
    const names = (users.get(key(plan.change)) ?? [])
      .filter((user) => !changed.has(key(user)))
      .map(({ title }) => title);
    const list = names.slice(0, 8).join(", ") + (names.length > 8 ? " …" : "");
    if (list) plan.problems.id = said(`Wird noch verwendet in: ${list}`, `Still used in: ${list}`);
  }
}

async function checkPagePaths({ env }: Call, plans: Plan[]): Promise<void> {
  const pages = ofType(plans, "page");
  if (pages.length === 0) return;
  const changed = new Set(pages.map(({ change }) => change.id));
  const others = (await itemsOfTypes(env, ["page"])).filter(({ id, binned }) => !binned && !changed.has(id));
  const taken = new Set(others.flatMap((page) => [page.data.path, publishedData(page)?.path]));
  for (const plan of pages) {
    const { path } = plan.data as Data<"page">;
    if (taken.has(path))
      plan.problems.path = said("Eine andere Seite hat schon diese Adresse.", "Another page already has this address.");
    taken.add(path);
  }
}

/** A link to a page that does not exist would disappear without a word. Links that were there already may wait for their page. */
async function checkMenuTargets({ env }: Call, plans: Plan[]): Promise<void> {
  const menus = ofType(plans, "navigation");
  if (menus.length === 0) return;
  const pages = [...(await itemsOfTypes(env, ["page"])), ...ofType(plans, "page")].map(
    ({ data }) => data as Data<"page">,
  );
  const paths = new Set(pages.flatMap(({ path, formerPaths }) => [path, ...formerPaths]));
  const targetsOf = (data: unknown) =>
    [...walk(contentType("navigation").widget, data)].filter(({ path }) => path.at(-1) === "target");
  for (const { before, data, problems } of menus.filter((plan) => plan.before)) {
    const known = new Set(targetsOf(before?.data).map(({ value }) => value));
    for (const { value, path } of targetsOf(data).filter(
      (one) => !known.has(one.value) && isPageLink(one.value as string),
    )) {
      const segments = segmentsAfterLocale(value as string);
      if (!findCodePage(segments) && !paths.has(segments.join("/")))
        problems[path.join(".")] = said("Diese Seite gibt es nicht.", "There is no such page.");
    }
  }
}

const LONGEST_CHAIN = 10;

async function checkRedirects({ env }: Call, plans: Plan[]): Promise<void> {
  const redirects = ofType(plans, "redirect");
  if (redirects.length === 0) return;
  const changed = new Set(redirects.map(({ change }) => change.id));
  const others = (await itemsOfTypes(env, ["redirect"])).filter(({ id, binned }) => !binned && !changed.has(id));
  const targets = new Map(others.map(({ data }) => [redirectKey(data.from), data.to]));
  for (const plan of redirects) {
    const { from, to } = plan.data as Data<"redirect">;
    if (targets.has(redirectKey(from)))
      plan.problems.from = said("Diese Adresse wird schon weitergeleitet.", "This address is already redirected.");
    targets.set(redirectKey(from), to);
  }

  const next = (address: string) =>
    isExternal(address)
      ? undefined
      : (targets.get(redirectKey(address)) ?? targets.get(redirectKey(address.split("?")[0] ?? "")));
  for (const plan of redirects) {
    const { from, to } = plan.data as Data<"redirect">;
    // A target without a locale is sent on to one, perhaps the one that it came from.
    const locale = localeInPath(from);
    let address: string | undefined = to;
    for (let steps = 0; address && steps < LONGEST_CHAIN; steps++)
      address = next(address) ?? (locale && next(localiseLink(address, locale)));
    if (address) plan.problems.to = said("Das führt im Kreis.", "This would lead in a circle.");
  }
}

function checkCompleteness(content: Snapshot, plan: Plan): void {
  const product = plan.data as Data<"product">;
  for (const market of keysOf(product.markets)) {
    const name = MARKET_NAMES[market];
    for (const { path, what } of gapsOf(product, market, content.setting("market", market))) {
      plan.problems[path] = said(
        `Zum Veröffentlichen in ${name.de} fehlt: ${what.de}.`,
        `Publishing in ${name.en} needs ${what.en}.`,
      );
    }
  }
}

function checkWords(content: Snapshot, plan: Plan): void {
  const findings = checkWording(content, plan.change.type, plan.data);
  if (findings.length === 0) return;
  const reason = plan.change.reason?.trim();
  if (reason) {
    plan.note = `${[...new Set(findings.map(({ phrase }) => `“${phrase}”`))].join(", ")}: ${reason}`;
    return;
  }
  for (const { path, phrase, why } of findings)
    plan.problems[path] ??= said(`„${phrase}“: ${why.de}`, `"${phrase}": ${why.en}`);
  plan.problems.reason = said(
    "Um trotzdem zu veröffentlichen, nennen Sie bitte einen Grund.",
    "To publish anyway, give a reason.",
  );
}

async function checkPublications({ env }: Call, plans: Plan[]): Promise<void> {
  const published = plans.filter(
    ({ change, before, isRevised }) => change.action === "publish" && (isRevised || before?.published !== before?.head),
  );
  if (published.length === 0) return;
  const types: TypeName[] = ofType(published, "product").length > 0 ? [...WORDING_CHECK_TYPES, "market"] : ["wording"];
  const stored = (await readSnapshot(env, types)).content;
  const arriving = published
    .filter(({ change }) => types.includes(change.type))
    .map(({ change, data }) => ({ ...change, revision: 0, data }) as Item);
  const content = new Snapshot([...types.flatMap((type) => stored.all(type)), ...arriving]);

  for (const plan of published) {
    if (plan.change.type === "product") checkCompleteness(content, plan);
    checkWords(content, plan);
  }
}

export async function checkTogether(call: Call, plans: Plan[]): Promise<void> {
  const valid = plans.filter(({ problems }) => Object.keys(problems).length === 0);
  await Promise.all(
    [
      checkReferences,
      checkUnused,
      checkPagePaths,
      checkMenuTargets,
      checkRedirects,
      checkArticleNumbers,
      checkPublications,
    ].map((check) => check(call, valid)),
  );
}
