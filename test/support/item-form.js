import { decodeHTML } from "entities";
import { editPath } from "#domain/content/screens.ts";

const FIELDS = ["data", "revision", "base", "from", "publishAt", "publishAtWas", "publishAtShown", "withdrawAtWas"];

/** An item's form as the Worker renders it. `press` sends it back with an edit, as a tab that has stayed open would. */
export async function openForm(site, type, id, { as = "admin", query = "" } = {}) {
  const path = editPath({ type, id }, "en-EN") + query;
  const html = await site.text(path, { as });
  const inputs = html.slice(html.indexOf("item-form")).match(/<input[^>]*>/g);
  const valueOf = (name) => /value="([^"]*)"/.exec(inputs.find((one) => one.includes(` name="${name}"`)) ?? "")?.[1];
  const fields = Object.fromEntries(FIELDS.map((name) => [name, decodeHTML(valueOf(name) ?? "")]));
  return {
    html,
    fields,
    data: JSON.parse(fields.data),
    buttons: [...html.matchAll(/<button[^>]*name="step"[^>]*>([^<]*)/g)].map(([, label]) => label),
    press(step, edit = () => {}, more = {}) {
      const data = JSON.parse(fields.data);
      edit(data);
      return site.ask(path, { as, form: { ...fields, intent: "save", step, data: JSON.stringify(data), ...more } });
    },
  };
}
