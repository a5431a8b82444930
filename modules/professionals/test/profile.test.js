import { expect, test } from "vitest";
import { visibleText } from "#test/support/crawl.js";
import { signUp } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { changeDetails } from "#test/support/states.js";

const site = startSite();
const as = "professional";

test("a profile changes only what the person changed", async () => {
  const email = "professional@example.test";
  const stored = () => site.stored.professionals.one({ email });
  const subscription = () => site.stored.subscribers.one({ email });
  const { details } = await stored();
  const save = async (shown, ticked, more) => {
    const form = { intent: "details", ...details, ...more, newsletter: ticked ? "on" : undefined };
    expect(
      await site.status("/de-DE/fachkreis-profil", {
        as,
        form: { ...form, shown: JSON.stringify({ ...details, newsletter: shown }) },
      }),
    ).toBe(200);
  };
  await site.stored.subscribers.remove();
  await site.ask("/de-DE/newsletter", { form: signUp(email) });
  await site.ask(await site.mailedPath(email, "newsletter-confirm"), { form: {} });
  const asUser = await subscription();
  await save(false, false, { phone: "123" });
  expect(await subscription()).toEqual(asUser);
  await save(false, true);
  expect((await subscription()).kind).toBe("professional");
  expect((await stored()).details.phone).toBe("123");

  await save(true, true, { lastName: "Neu", country: "AT" });
  expect(await site.stored.subscribers()).toMatchObject([{ lastName: "Neu", country: "AT" }]);

  const { unsubscribeKey: key } = await subscription();
  await site.ask("/de-DE/subscribers", { as: "admin", form: { intent: "unsubscribe", email } });
  await save(true, true);
  expect(await subscription()).toBeUndefined();
  expect(await site.status(`/api/newsletter/unsubscribe/${key}`, { method: "POST" })).toBe(200);
  expect(await site.status(`/api/newsletter/unsubscribe/${key.slice(0, 20)}`, { method: "POST" })).toBe(404);
  expect(visibleText(await site.text(`/de-DE/newsletter-unsubscribe/${key.slice(0, 20)}`))).toContain(
    "Diesen Link kennen wir nicht",
  );
});

test("an order asks for a missing address, and deleting the account says what goes", async () => {
  await changeDetails(site, "professional@example.test", { street: "" }, { passwordHash: null });
  const order = (more) =>
    site.status("/de-DE/fachkreis-bestellung", { as, form: { kind: "testSet", message: "Eines", ...more } });
  expect(await order()).toBe(400);
  expect(await order({ street: "Weg", postalCode: "80331", place: "München", country: "DE" })).toBe(200);
  expect(await site.text("/de-DE/fachkreis-profil", { as })).toMatch(/nicht mehr geliefert werden: [1-9]/);
  const { location } = await site.ask("/de-DE/fachkreis-profil", { as, form: { intent: "delete" } });
  expect(visibleText(await site.text(location))).toContain("Ihr Konto ist gelöscht");
});

test("an account without a postal address needs one only to be listed", async () => {
  await changeDetails(site, "professional@example.test", { street: "", place: "" });
  const { details } = await site.stored.professionals.one({ email: "professional@example.test" });
  const save = (more) =>
    site.status("/de-DE/fachkreis-profil", { as, form: { intent: "details", ...details, ...more } });
  expect(await save({ newsletter: "on" })).toBe(200);
  expect(await save({ listed: "on" })).toBe(400);
});
