import { expect, test } from "vitest";
import { freshArticleNumber } from "#demo/article-numbers.ts";
import { DAY } from "#domain/time.ts";
import { problemsIn } from "#test/support/markup.js";
import { application, caseReport, inGerman, pdf } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { ANY } from "#test/support/stored.js";
import { PASSWORD } from "#test/support/templates.js";

const site = startSite();
const account = (email) => site.stored.professionals.one({ email });
const login = (email) => site.ask("/api/expert/authenticate", { json: { email, password: PASSWORD } });
const decide = async (email, decision, note) =>
  site.ask(`/de-DE/expert-management/${(await account(email)).id}`, {
    as: "experts",
    form: { intent: "decide", decision, note },
  });
const privateFiles = async () => (await site.env.FILES.list({ prefix: "private/" })).objects.length;

async function applied(email, more) {
  expect(await site.status("/de-DE/expert-register", { form: application(email, more) })).toBe(200);
  await site.ask(await site.mailedPath(email.trim().toLowerCase(), "expert-confirm"), { form: { intent: "" } });
}

test("only an approved professional gets in, and suspension ends their session", async () => {
  await applied(" Anna@Example.TEST ");
  await site.mailedPath("team@example.com", "expert-management");
  expect((await login("anna@example.test")).status).toBe(401);
  expect((await decide("anna@example.test", "reject")).status).toBe(400);

  await decide("anna@example.test", "askForProof", "Bitte lesbar");
  await site.ask(await site.mailedPath("anna@example.test", "expert-proof"), { form: { proof: pdf("second") } });
  expect(await site.text(`/api/expert/proof/${(await account("anna@example.test")).id}`, { as: "experts" })).toContain(
    "second",
  );

  await decide("anna@example.test", "approve");
  const { token } = (await login("anna@example.test")).json;
  expect(await site.status("/de-DE/fachkreise", { token })).toBe(200);
  await decide("anna@example.test", "suspend");
  expect(await site.status("/de-DE/fachkreise", { token })).toBe(302);
  expect((await login("anna@example.test")).status).toBe(401);
  await site.stored.professionals.change({ email: "anna@example.test" }, { state: "approved" });
  expect(await site.status("/de-DE/fachkreise", { token })).toBe(302);
});

test("a rejected application is deleted with its proof once its time is up", async () => {
  await applied("anna@example.test");
  await decide("anna@example.test", "reject", "Kein Heilberuf");
  const { proof } = await account("anna@example.test");
  await site.runCron(Date.now() + 179 * DAY);
  expect(await account("anna@example.test")).toBeDefined();
  for (const days of [181, 183]) await site.runCron(Date.now() + days * DAY);
  expect(await account("anna@example.test")).toBeUndefined();
  expect(await site.env.FILES.head(proof)).toBeNull();
});

test("an applicant from a market without the area, whose proof follows, gets links that lead somewhere", async () => {
  const email = "giulia@example.test";
  await site.ask("/it-IT/expert-register", { form: application(email, { proof: undefined, proofByMail: "on" }) });
  await site.ask(await site.mailedPath(email, "expert-confirm"), { form: { intent: "" } });
  expect(await site.status(await site.mailedPath(email, "expert-proof"), { form: { proof: pdf() } })).toBe(200);
  await decide(email, "approve");
  expect(
    (await site.ask(await site.mailedPath(email, "expert-login"), { form: { email, password: PASSWORD } })).location,
  ).toBe("/de-DE/fachkreise");
});

test("a seminar's link pre-approves", async () => {
  const made = await site.text("/de-DE/registration-links", {
    as: "admin",
    form: { intent: "create", note: "Seminar", role: "professional", days: 1, maxUses: 5 },
  });
  await applied("guest@example.test", {
    proof: undefined,
    invitation: /register\/(\w+)<\/code>/.exec(made)[1],
    newsletter: "on",
  });
  expect((await login("guest@example.test")).status).toBe(200);
  expect(await site.stored.subscribers.values("kind", { confirmedAt: ANY })).toEqual(["professional"]);
});

test.each([
  ["a Word file", { proof: new File(["PK\u0003\u0004"], "a.pdf") }, "kein PDF, JPEG oder PNG"],
  ["an oversized proof", { proof: new File([pdf(), new Uint8Array(10_500_000)], "a.pdf") }, "größer als 10 MB"],
  ["no proof", { proof: undefined }, "Bitte hängen Sie einen Nachweis an"],
])("%s gets a message, and the form keeps its values", async (_, more, cause) => {
  const { status, text } = await site.ask("/de-DE/expert-register", { form: application("bad@example.test", more) });
  expect(status).toBe(400);
  expect(await account("bad@example.test")).toBeUndefined();
  expect(text).toContain('value="Dresden"');
  expect(problemsIn(text)).toEqual({ proof: expect.stringContaining(cause) });
});

test("a registration that fails leaves no account and, after cron, no file", async () => {
  await site.runCron();
  const before = await privateFiles();
  await site.faults({ d1: { matching: 'insert into "professionals"', down: true } });
  expect(await site.status("/de-DE/expert-register", { form: application("half@example.test") })).toBe(503);
  await site.runCron(Date.now() + DAY / 12);
  expect(await account("half@example.test")).toBeUndefined();
  expect(await privateFiles()).toEqual(before);
});

test("imported professionals come back through re-register, and the page tells nobody who is known", async () => {
  const file = new File(["email;lastName;postalCode;country\nalt@example.test;Alt;1067;DE\n"], "old.csv");
  await site.ask("/de-DE/expert-import", { as: "experts", form: { file, step: "apply" } });
  expect((await account("alt@example.test")).details.postalCode).toBe("01067");
  const answers = await Promise.all(
    ["alt", "nobody", "professional"].map((mailbox) =>
      site.text("/de-DE/expert-re-register.data", { form: { email: `${mailbox}@example.test` } }),
    ),
  );
  expect(new Set(answers).size).toBe(1);
  await site.mailedPath("nobody@example.test", "expert-register");
  await site.mailedPath("professional@example.test", "expert-login");
  await site.ask(await site.mailedPath("alt@example.test", "reset-password"), { form: { password: PASSWORD } });
  expect((await login("alt@example.test")).status).toBe(200);
});

test("professional content is found nowhere by a visitor or by a pending, rejected or suspended professional", async () => {
  const MARKER = "Geheimkraut";
  const file = (await site.upload(`${MARKER}.pdf`, pdf(MARKER), "&audience=professional")).json.link;
  const story = {
    title: inGerman(MARKER),
    teaser: inGerman(MARKER),
    body: inGerman(MARKER),
    date: "2026-12-01",
    file,
    link: "https://vimeo.com/1",
    start: "2099-01-01T10:00",
    end: "2099-01-01T11:00",
  };
  const { data: aurelin } = await site.item("product", "aurelin");
  await site.seed([
    ...["blog", "book", "newsletter"].map((type) => ({ type, id: "marked", data: story })),
    { type: "video", id: "marked", data: { ...story, file: "" } },
    ...["message", "download", "presentation", "faq", "date", "training", "seminar", "link"].map((kind) => ({
      type: "information",
      id: `marked-${kind}`,
      data: { ...story, kind },
    })),
    { type: "product", id: "aurelin", data: { ...aurelin, professionalInfo: inGerman(MARKER) } },
    {
      type: "product",
      id: "marked",
      data: {
        name: inGerman(MARKER),
        markets: {
          DE: {
            ...aurelin.markets.DE,
            status: "prescription",
            packs: [{ size: 50, articleNumber: freshArticleNumber("DE") }],
          },
        },
      },
    },
    {
      type: "page",
      id: "marked",
      data: {
        title: inGerman(MARKER),
        path: "marked",
        audience: "professional",
        sections: [{ id: "a", kind: "text" }],
      },
    },
    { type: "text", id: "marked-a-text@de-DE", data: { frontendId: "marked-a-text", content: MARKER } },
  ]);
  const pages =
    "fachkreise fachkreis-videos fachkreis-blog blog-article/marked fachkreis-faq fachkreis-termine fachkreis-online-seminare books-links book-detail/marked presentation-material newsletter-archive produkt-detail/aurelin produkt-detail/marked arzneimittel produktsuche marked".split(
      " ",
    );
  const revealing = [
    ...pages.flatMap((page) => [`/de-DE/${page}`, `/de-DE/${page}.data`]),
    "/de-DE/fachkreis-kalender/marked-date",
    "/de-DE/suche?q=geheimk",
    "/api/search?q=geheimk",
    "/api/product/all",
    "/api/product/detail/aurelin",
    "/api/mediathek/all",
    file,
  ];
  const never = [
    "/de-DE/sitemap.xml",
    "/api/texts/all",
    "/api/texts/marked-a-text",
    "/de-DE",
    "/de-DE/marked?preview=1",
    "/de-DE/fachkreis-blog.data?_routes=fachkreis-blog",
  ];
  const showing = async (paths, options) => {
    const answers = await Promise.all(paths.map((path) => site.text(path, options)));
    return paths.filter((_, index) => answers[index].includes(MARKER));
  };

  expect(await showing(revealing, { as: "pharmacist" })).toEqual(revealing);
  expect(await showing([...revealing, ...never])).toEqual([]);
  for (const state of ["unverified", "pending", "rejected", "suspended"]) {
    await site.stored.professionals.change({ email: "applicant@example.test" }, { state });
    expect(await showing([...revealing, ...never], { as: "applicant" }), state).toEqual([]);
  }
  const { keys } = await site.env.BUNDLES.list();
  expect(keys.length).toBeGreaterThan(3);
  for (const { name } of keys) expect(await site.env.BUNDLES.get(name), name).not.toContain(MARKER);
});

test("a calendar file has the event's own time", async () => {
  const data = {
    title: inGerman("Tag"),
    kind: "date",
    date: "2026-12-01",
    start: "2099-01-01T10:00",
    end: "2099-01-01T11:00",
    body: inGerman(
      '<p>Ablauf:</p><ol><li>Teil A</li><li>Teil B</li></ol><p>Zugang <a href="https://example.test/raum">hier</a>.</p>',
    ),
  };
  await site.seed([{ type: "information", id: "marked-date", data }]);
  const entry = (await site.text("/de-DE/fachkreis-kalender/marked-date", { as: "professional" })).replaceAll(
    "\r\n ",
    "",
  );
  expect(entry).toContain("DTSTART:20990101T090000Z");
  expect(entry).toContain(
    String.raw`DESCRIPTION:Ablauf:\n1. Teil A\n2. Teil B\nZugang hier (https://example.test/raum).`,
  );
});

test("one professional cannot read or change another's report or proof", async () => {
  await applied("anna@example.test");
  const { location } = await site.ask("/de-DE/kasuistik", {
    as: "professional",
    form: { step: "draft", diagnose: "Vertraulich" },
  });
  const path = location.split("?")[0];
  expect(await site.status(path, { as: "pharmacist" })).toBe(404);
  expect(await site.status(path, { as: "pharmacist", form: { step: "draft", diagnose: "x" } })).toBe(404);
  await site.ask(path, { as: "pharmacist", form: { step: "discard" } });
  expect(await site.text(path, { as: "professional" })).toContain("Vertraulich");
  expect(await site.status(`/api/expert/proof/${(await account("anna@example.test")).id}`, { as: "pharmacist" })).toBe(
    401,
  );
});

test.each(["suspected", "serious"])(
  "a professional's %s side effect has 15 days, and its notice holds no health data",
  async (sideEffect) => {
    await site.ask("/de-DE/kasuistik", {
      as: "professional",
      form: caseReport({ sideEffect, diagnose: "Nesselsucht" }),
    });
    const { id, reportBy, createdAt } = await site.stored.reports.one();
    expect(Math.round((reportBy - createdAt) / DAY)).toBe(15);
    await site.mailedPath("team@example.com", `inbox/${id}`);
    expect(JSON.stringify([await site.mails(), site.logs])).not.toContain("Nesselsucht");
    expect(await site.text("/de-DE/inbox", { as: "admin" })).toContain('problem">Nebenwirkung zu melden bis');
    await site.ask(`/de-DE/side-effect-management/${id}`, { as: "admin", form: { intent: "reported" } });
    expect(await site.text("/de-DE/inbox", { as: "admin" })).not.toContain('problem">Nebenwirkung zu melden bis');
  },
);

test("a professional orders, leaves the public search, exports their data and deletes their account", async () => {
  const as = "professional";
  await site.ask("/de-DE/kasuistik", { as, form: { step: "draft", diagnose: "Entwurf" } });
  for (const sideEffect of ["suspected", "serious"])
    await site.ask("/de-DE/kasuistik", { as, form: caseReport({ sideEffect }) });
  await site.ask("/de-DE/fachkreis-bestellung", { as, form: { kind: "testSet", message: "Zwei Testsets" } });
  expect(await site.text("/de-DE/inbox?q=testsets", { as: "admin" })).toContain("Anna Beispiel");
  expect(await site.text("/de-DE/therapeutensuche?q=874")).toContain("Anna Beispiel");
  const { professional, enquiries } = await site.json("/de-DE/fachkreis-daten", { as });
  expect(enquiries).toHaveLength(4);
  await site.ask("/de-DE/fachkreis-profil", { as, form: { intent: "details", ...professional.details } });
  expect(await site.text("/de-DE/therapeutensuche?q=874")).not.toContain("Anna Beispiel");

  expect(
    await site.status("/de-DE/fachkreis-profil", { as, form: { intent: "delete", currentPassword: "wrong" } }),
  ).toBe(400);
  await site.ask("/de-DE/fachkreis-profil", { as, form: { intent: "delete", currentPassword: PASSWORD } });
  expect(await account("professional@example.test")).toBeUndefined();
  expect(await site.stored.messages()).toEqual([]);
  expect(await site.stored.reports.values("authorErased")).toEqual([true, true]);
});
