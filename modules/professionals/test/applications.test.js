import { expect, test } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { visibleText } from "#test/support/crawl.js";
import { application, pdf, signUp } from "#test/support/samples.js";
import { ADDRESS, startSite } from "#test/support/site.js";
import { asBeforeUpgrade, changeDetails } from "#test/support/states.js";

const site = startSite();
const ANNA = "anna@example.test";

const anna = () => site.stored.professionals.one({ email: ANNA });
const apply = (more) => site.ask("/de-DE/expert-register", { form: application(ANNA, more) });
const decide = async (decision, note = "Grund") =>
  site.ask(`/de-DE/expert-management/${(await anna()).id}`, {
    as: "admin",
    form: { intent: "decide", decision, note },
  });
const lastMail = async (to = ANNA) => (await site.stored.mails({ recipient: to })).at(-1);
const followLast = async (form = {}) =>
  site.status(new RegExp(`${ADDRESS}(\\S+)`).exec((await lastMail()).text)[1], { form });
const exported = () => site.text("/de-DE/subscriber-export", { as: "admin" });

test("an applicant's corrected password counts, a rejected one gets a way back, and the newsletter needs approval", async () => {
  const password = "Ein-anderes-Passwort-7";
  await apply({ newsletter: "on" });
  await apply({ newsletter: "on", password, repeatPassword: password });
  await followLast();
  await decide("askForProof");
  expect(await site.text("/en-EN/expert-management?state=pending", { as: "admin" })).toContain(
    "Asked for another proof on<!-- --> <time",
  );
  await decide("reject");
  await apply();
  expect((await lastMail()).text).toContain("wurden nicht gespeichert");
  await followLast({ proof: pdf("neu") });
  expect(await anna()).toMatchObject({ state: "pending", proofAskedAt: null });
  expect(await exported()).not.toContain(ANNA);

  await decide("approve", "Erste Zeile\nZweite Zeile");
  expect((await lastMail()).html).toContain("<p>Erste Zeile</p>\n<p>Zweite Zeile</p>");
  expect(await site.status("/api/expert/authenticate", { json: { email: ANNA, password } })).toBe(200);
  expect(await exported()).toContain(`${ANNA};professional`);

  await changeDetails(site, ANNA, { country: "IT" }, { passwordHash: null });
  await asBeforeUpgrade(site);
  await migrate(site.env);
  await decide("suspend", "Albo scaduto");
  expect((await lastMail()).text).toMatch(/è sospeso[^]*Albo scaduto/);
  expect(await exported()).not.toContain(ANNA);
});

test("an invitation lets in someone who is waiting", async () => {
  await apply();
  await followLast();
  const made = await site.text("/de-DE/registration-links", {
    as: "admin",
    form: { intent: "create", note: "Messe", role: "professional", days: 1, maxUses: 1 },
  });
  await apply({ invitation: /register\/(\w{48})/.exec(made)[1] });
  expect((await anna()).state).toBe("pending");
  await followLast();
  expect((await anna()).state).toBe("approved");
});

test("a second invitation replaces the first", async () => {
  const invite = async (role) => {
    await site.ask("/en-EN/user-management", { as: "admin", form: { email: ANNA, role } });
    return lastMail();
  };
  const [first, second] = [await invite("Admin"), await invite("view_only")];
  expect(second.text).toContain("Role: View only");
  const form = {
    email: ANNA,
    password: "Ein-Passwort-77",
    repeatPassword: "Ein-Passwort-77",
    registrationLink: /register\/(\w+)/.exec(first.text)[1],
  };
  expect(await site.status("/api/users/register", { json: form })).toBe(403);
  expect(visibleText(await site.text("/en-EN/user-management", { as: "admin" }))).toMatch(
    /Open invitations.*anna@example.test\s*View only/s,
  );
});

test("an applicant who has left the professionals' newsletter is not put on it again by their approval", async () => {
  await apply({ newsletter: "on" });
  await followLast();
  await site.ask("/de-DE/subscribers", { as: "admin", form: { intent: "unsubscribe", email: ANNA } });
  await site.ask("/de-DE/newsletter", { form: signUp(ANNA) });
  await followLast();
  await decide("approve");
  expect((await anna()).state).toBe("approved");
  expect(await site.stored.subscribers.values("kind", { email: ANNA })).toEqual(["user"]);
});
