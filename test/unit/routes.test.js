import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CODE_ROUTES, findCodeRoute } from "#domain/addresses/code-routes.ts";
import { fillPath, pathTo } from "#domain/addresses/paths.ts";
import { decodeSegments } from "#domain/addresses/redirects.ts";

test("pathTo fills in parameters, query and anchor", () => {
  expect(pathTo("home", "de-DE")).toBe("/de-DE");
  expect(pathTo("home", "de-DE", { query: { login: "1", empty: "" } })).toBe("/de-DE?login=1");
  expect(pathTo("product", "it-IT", { id: "a/b?c" })).toBe("/it-IT/produkt-detail/a%2Fb%3Fc");
  expect(pathTo("professional/case-report", "de-DE")).toBe("/de-DE/kasuistik");
  expect(pathTo("cart", "de-AT", { hash: "shipping" })).toBe("/de-AT/cart#shipping");
});

test("every route is found again by its own address, whatever its id", async () => {
  const property = fc.property(fc.constantFrom(...CODE_ROUTES), fc.string({ minLength: 1 }), (route, id) => {
    expect(findCodeRoute(decodeSegments(fillPath(route.path, { id, magazine: id, from: id, head: id })))).toBe(route);
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
