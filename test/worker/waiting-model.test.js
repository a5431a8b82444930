import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, wallClock } from "#domain/time.ts";
import { openForm } from "../support/item-form.js";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";
import { moveRelease } from "../support/states.js";

// Several people work on one product at random. Each edit adds a question with a word of its own, so the model can
// follow every edit through drafts, schedules, releases, merges and undos.

const site = startSite();
const api = releasesOf(site);

const AURELIN = "product/aurelin";
const NEXT_WEEK = wallClock(Date.now() + 7 * DAY, "Europe/Berlin").slice(0, 16);

const wordsIn = (value) => new Set(JSON.stringify(value).match(/Wort\d+/g));
const published = async () => wordsIn(await site.text("/de-DE/produkt-detail/aurelin"));
const inRelease = async (release) => wordsIn(await api.get(AURELIN, release));
const waiting = () => site.stored.releaseChanges.values("release", { id: "aurelin", waits: true });
const pick = (all, number) => all[number % all.length];

class Model {
  acknowledged = new Set();
  approved = new Set();
  /** Discarded or undone on purpose. */
  givenUp = new Set();
  tabs = new Map();
  count = 0;

  constructor(hasSignOff) {
    this.hasSignOff = hasSignOff;
  }

  /** `send` gets the edit, and tells the answer. */
  async edit(send) {
    const word = `Wort${this.count++}`;
    const { status } = await send((data) =>
      data.faq.push({ question: { "de-DE": word }, answer: { "de-DE": `<p>${word}</p>` } }),
    );
    if (status >= 500) throw new Error(`A save got ${status}`);
    if (status < 400) this.acknowledged.add(word);
    return status < 400 && word;
  }
}

const COMMANDS = {
  async openTab(model, { as, number }) {
    model.tabs.set(
      as,
      await openForm(site, "product", "aurelin", { as, query: number % 3 === 0 ? "?from=published" : "" }),
    );
  },
  async saveStaleTab(model, { as, number }) {
    const tab = model.tabs.get(as);
    model.tabs.delete(as);
    if (tab) await model.edit((edit) => tab.press(pick(["draft", "publish"], number), edit));
  },
  async saveDraft(model, { as }) {
    const [form, before] = [await openForm(site, "product", "aurelin", { as }), await published()];
    await model.edit((edit) => form.press("preview", edit));
    expect(await published(), "a draft shows nothing").toEqual(before);
  },
  async pressPublish(model, { as, number }) {
    const form = await openForm(site, "product", "aurelin", { as, query: number % 4 === 0 ? "?from=published" : "" });
    const publishAt = number % 3 === 0 ? NEXT_WEEK : form.fields.publishAt;
    const word = await model.edit((edit) => form.press("publish", edit, { publishAt }));
    const places = [await published(), ...(await Promise.all((await waiting()).map(inRelease)))];
    if (!word) return;
    expect(places.findIndex((words) => words.has(word)) === 0).toBe(!publishAt && !model.hasSignOff);
    expect(
      places.find((words) => words.has(word)),
      "the button publishes what the form shows",
    ).toEqual(wordsIn([form.data, word]));
  },
  async saveIntoRelease(model, { as, number }) {
    const release =
      pick([...(await waiting()), undefined], number) ??
      (await api.create("Kampagne", number % 2 ? Date.now() + DAY : undefined));
    await model.edit((edit) => api.put(AURELIN, edit, { as, release }));
  },
  async translate(_, { number }) {
    const release = pick([...(await waiting()), undefined], number);
    await api.put(AURELIN, (data) => (data.header["it-IT"] = `Riga ${number}`), { as: "reviewer-it", release });
  },
  async approve(model, { number }) {
    const release = pick(await waiting(), number);
    if (!release) return;
    await api.step(release, "submit");
    const shown = await inRelease(release);
    if ((await api.step(release, "approve", "approver")).status === 200) model.approved = model.approved.union(shown);
    if (number % 4 > 0) await api.step(release, "publish");
  },
  async letTimePass(_, { number }) {
    const release = pick(await waiting(), number);
    if (!release || (await api.read(release)).state !== "scheduled") return;
    const [shown, { conflicts }] = [await inRelease(release), await api.read(release)];
    await moveRelease(site, release, Date.now());
    if (conflicts.length === 0)
      await expect.poll(published, { message: "a schedule publishes what it showed" }).toEqual(shown);
  },
  async discard(model, { number }) {
    const release = pick(await waiting(), number);
    if (!release) return;
    model.givenUp = model.givenUp.union((await inRelease(release)).difference(await published()));
    await api.take(release, "discard");
  },
  async undo(model, { number }) {
    const change = pick(await site.stored.releaseChanges({ id: "aurelin", waits: false }), number);
    if (!change || (await api.read(change.release)).state !== "published") return;
    const wordsAt = async (revision) => wordsIn(await site.stored.revisions.one({ id: "aurelin", number: revision }));
    model.givenUp = model.givenUp.union((await wordsAt(change.revision)).difference(await wordsAt(change.previous)));
    expect((await api.step(change.release, "undo")).status).toBeLessThan(500);
  },
};

const anyCommand = fc.record({
  name: fc.constantFrom(...Object.keys(COMMANDS), "approve", "approve", "pressPublish"),
  as: fc.constantFrom("admin", "colleague"),
  number: fc.noBias(fc.nat(1000)),
});

const RUNS = Number(process.env.MODEL_RUNS ?? 4);
const runs = await fc.sample(fc.noBias(fc.array(anyCommand, { minLength: 30, maxLength: 30 })), {
  seed: 36,
  numRuns: RUNS,
});

test.each(runs.map((commands, index) => [index, commands]))(
  "run %i shows nothing unapproved, and loses no edit",
  async (index, commands) => {
    await site.addStaff("colleague", "Admin");
    const model = new Model(index % 2 === 0);
    if (model.hasSignOff) await api.requireSignOff("DE");
    for (const [position, command] of commands.entries()) {
      await COMMANDS[command.name](model, command);
      const history = commands
        .slice(0, position + 1)
        .map(({ name, as, number }) => `${name} ${as} ${number}`)
        .join("; ");
      const shown = await published();
      const kept = wordsIn([
        ...shown,
        ...(await Promise.all((await waiting()).map(async (release) => [...(await inRelease(release))]))),
      ]);
      expect(model.hasSignOff ? [...shown.difference(model.approved)] : [], `unapproved after ${history}`).toEqual([]);
      expect([...model.acknowledged.difference(kept).difference(model.givenUp)], `lost after ${history}`).toEqual([]);
    }
    expect(model.acknowledged.size).toBeGreaterThan(2);
  },
);
