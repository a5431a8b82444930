import { DomUtils, parseDocument } from "htmlparser2";
import { editPath } from "#domain/content/screens.ts";

const FIELDS = [
  "data",
  "revision",
  "base",
  "from",
  "publishAt",
  "publishAtWas",
  "publishAtShown",
  "withdrawAt",
  "withdrawAtWas",
];

/** An item's form as the Worker renders it. `press` sends it back with an edit, as a tab that has stayed open would. */
export async function openForm(site, type, id, { as = "admin", query = "" } = {}) {
  const path = editPath({ type, id }, "en-EN") + query;
  const html = await site.text(path, { as });
  const form = DomUtils.findOne(
    ({ name, children }) => name === "form" && DomUtils.existsOne(({ attribs }) => attribs.name === "data", children),
    parseDocument(html).children,
  );
  if (!form) throw new Error(`${path} has no form`);
  const named = (name) => DomUtils.findAll(({ attribs }) => attribs.name === name, form.children);
  const fields = Object.fromEntries(FIELDS.map((name) => [name, named(name)[0]?.attribs.value ?? ""]));
  return {
    fields,
    data: JSON.parse(fields.data),
    buttons: named("step").map((button) => DomUtils.textContent(button)),
    press(step, edit = () => {}, more = {}) {
      const data = JSON.parse(fields.data);
      edit(data);
      return site.ask(path, { as, form: { ...fields, intent: "save", step, data: JSON.stringify(data), ...more } });
    },
  };
}
