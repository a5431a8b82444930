import { z } from "zod";
import { ok, note, fail, type Finding } from "../findings.ts";
import type { CloudflareAccount } from "./account.ts";

// The settings of Cloudflare's Email Service that matter to a site.

const WHERE = "In Cloudflare's dashboard, open Email Service, then the sender's domain and its settings";
const WHY = "It keeps each mail for about seven days, with the links that sign people in";

const sendingDomain = z.object({ name: z.string(), preview_enabled: z.boolean().optional() });

async function hasPreview(account: CloudflareAccount, domain: string): Promise<boolean | undefined> {
  const labels = domain.split(".");
  // The zone is the domain itself, or one above it.
  for (const name of labels.slice(0, -1).map((_, index) => labels.slice(index).join("."))) {
    const [zone] = (await account.get(`/zones?name=${name}`, z.array(z.object({ id: z.string() })))).result ?? [];
    if (!zone) continue;
    const { result } = await account.get(`/zones/${zone.id}/email/sending/subdomains`, z.array(sendingDomain));
    return result?.find((one) => one.name === domain)?.preview_enabled;
  }
  return undefined;
}

export async function checkPreview(account: CloudflareAccount | undefined, sender: string): Promise<Finding> {
  const domain = sender.split("@").at(-1) ?? "";
  const isOn = account && (await hasPreview(account, domain));
  if (isOn === false) return ok(`Email preview is off for ${domain}.`);
  const remedy = `${WHERE}, and switch Email preview off.`;
  return isOn
    ? fail(`Email preview is on for ${domain}. ${WHY}.`, remedy)
    : note(`Cloudflare does not tell this login whether Email preview is on. ${WHY}.`, remedy);
}

const limits = z.object({ quota: z.object({ value: z.int(), unit: z.literal("day") }) });

export async function checkQuota(account: CloudflareAccount | undefined, mailsADay: number): Promise<Finding> {
  const quota = (await account?.get(`/accounts/${account.id}/email/sending/limits`, limits))?.result?.quota.value;
  const setting = 'Settings → Site has it as "Mails a day"';
  if (quota === undefined)
    return note(
      `The site counts on ${mailsADay} mails a day. Cloudflare does not tell this login the account's daily quota.`,
      `Look it up under Email Service in the dashboard. ${setting}.`,
    );
  return mailsADay <= quota
    ? ok(`The site counts on ${mailsADay} of the account's ${quota} mails a day.`)
    : fail(
        `The site counts on ${mailsADay} mails a day, and the account's quota is ${quota}. Bulk mail could use up what urgent mail needs.`,
        `Lower the number, or ask Cloudflare for more. ${setting}.`,
      );
}
