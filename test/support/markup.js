// Reads a page that the Worker has sent, by the roles that `parts.js` goes by in a browser.
import { DomUtils, parseDocument } from "htmlparser2";

const findIn = (html, test) => DomUtils.findAll(test, parseDocument(html).children);
const isIn = (name, { parent }) => Boolean(parent) && (parent.name === name || isIn(name, parent));

/** The texts of the alerts that say something. */
export const alertsIn = (html) =>
  findIn(html, ({ attribs }) => attribs.role === "alert")
    .map((alert) => DomUtils.textContent(alert))
    .filter(Boolean);

/** What the fields that are marked as invalid say about themselves, by their names. */
export function problemsIn(html) {
  const elements = findIn(html, () => true);
  const described = (ids) => elements.filter(({ attribs }) => ids.split(" ").includes(attribs.id));
  return Object.fromEntries(
    elements
      .filter(({ attribs }) => attribs["aria-invalid"] === "true")
      .map(({ attribs }) => [attribs.name, DomUtils.textContent(described(attribs["aria-describedby"]))]),
  );
}

/** Where a search page's hits lead. They are the links in the lists of its main part, apart from those that navigate. */
export const hitsIn = (html) =>
  findIn(html, (link) => link.name === "a" && isIn("li", link) && isIn("main", link) && !isIn("nav", link)).map(
    ({ attribs }) => attribs.href,
  );
