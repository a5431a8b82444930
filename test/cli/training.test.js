import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { backup } from "#cli/backup.ts";
import { pseudonymiser } from "#cli/restore/training.ts";
import { everythingIn, offizin } from "../support/command.js";
import { application, message, pdf, signUp } from "../support/samples.js";
import { scratchFolder, Site, startSite } from "../support/site.js";

const site = startSite();

test("a training copy has the content, nobody's data and no secret, sends nothing, and says what it is", async () => {
  const { link } = (await site.upload("heft.pdf", pdf("Heft"))).json;
  await site.saveText("home-hero-header", "Der echte Stand");
  await site.ask("/de-DE/expert-register", { form: application("lena@example.test") });
  await site.ask("/de-DE/kontakt", { form: message("anna@example.test", { message: "Mein Geheimnis" }) });
  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  await site.ask("/de-DE/token-management", { as: "admin", form: { intent: "create", name: "PIM", role: "Admin" } });
  await site.ask("/de-DE/webhooks", { as: "admin", form: { intent: "create", address: site.url, published: "on" } });
  await site.idle();
  const TRACES = [/@example\.test/, /Mein Geheimnis/, /whsec_/, /password_hash/, /PIM/, /"private\//];
  const tracesIn = async (where) => {
    const held = await everythingIn(where);
    const text = JSON.stringify([Object.keys(held), Object.values(held).filter(Array.isArray)]);
    return TRACES.filter((trace) => trace.test(text));
  };
  expect(await tracesIn(site)).toEqual(TRACES);

  const [archive, data] = [join(scratchFolder(), "site.tar.gz"), scratchFolder()];
  await backup(site.env, archive, () => {});
  expect(await offizin(["restore", archive, "--training"], { data })).toMatchObject({ code: 0 });
  expect(await offizin(["restore", archive, "--replace"], { data })).toMatchObject({
    code: 1,
    errors: expect.stringContaining("is a training copy"),
  });

  const copy = await new Site().start({ folder: data });
  onTestFinished(() => copy.stop());
  expect(await tracesIn(copy)).toEqual([]);
  expect(await copy.text("/de-DE")).toMatch(/noindex[^]*Schulungskopie[^]*Der echte Stand/);
  expect(await copy.text(link)).toContain("Heft");
  await copy.addStaff("trainee", "Admin");
  expect(await copy.text("/en-EN/office", { as: "trainee" })).toContain("Training copy");
  const hook = await copy.ask("/en-EN/webhooks", {
    as: "trainee",
    form: { intent: "create", address: site.url, published: "on" },
  });
  expect(hook.text).toContain("sends no webhooks");
});

test("a training copy hands no mail to the mail service", async () => {
  const mailsSent = async () => {
    const calls = await site.callsDuring(async () => {
      await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
      await site.idle();
    });
    return calls.some(({ binding }) => binding === "mail");
  };
  expect(await mailsSent()).toBe(true);
  await site.reset({ variables: { TRAINING: "true" } });
  expect(await mailsSent()).toBe(false);
});

test("a training copy does not take the place of a real site", async () => {
  const data = scratchFolder();
  await offizin(["restore", "test/fixtures/0.1/site.tar.gz"], { data });
  expect(
    await offizin(["restore", "test/fixtures/0.1/site.tar.gz", "--training", "--replace"], { data }),
  ).toMatchObject({
    code: 1,
    errors: expect.stringContaining("There is a real site here"),
  });
});

test("an address gets the same made-up one everywhere, and the JSON around it stays whole", () => {
  const row = {
    author: "Anna@hof.example",
    data: JSON.stringify({ text: "An\nanna@hof.example, jörg@bücher.example", file: "logo@2x.png", id: "gruss@de-DE" }),
  };
  const { author, data } = JSON.parse(pseudonymiser()(JSON.stringify(row)));
  expect(author).toBe("person-1@training.invalid");
  expect(JSON.parse(data)).toEqual({
    text: "An\nperson-1@training.invalid, person-2@training.invalid",
    file: "logo@2x.png",
    id: "gruss@de-DE",
  });
});
