import { expect, test } from "vitest";
import { startSite } from "#test/support/site.js";
import { addProfessionals } from "#test/support/states.js";

const site = startSite();

test("therapists are found by the nearest postal code", async () => {
  const codes = [
    "DE 80331",
    "DE D-80339",
    "DE 81667",
    "DE 10109",
    "AT 1010",
    "AT 1020",
    "IT 80100",
    ...Array.from({ length: 60 }, (_, at) => `DE ${50600 + at}`),
  ];
  await site.stored.professionals.change({}, { listed: false });
  await addProfessionals(site, codes, (code) => ({
    listed: true,
    details: { lastName: `#${code}#`, country: code.slice(0, 2), postalCode: code.slice(3), place: "Ort" },
  }));
  const find = async (query) =>
    Array.from((await site.text(`/de-DE/therapeutensuche?q=${query}`)).matchAll(/<h2>#(.*?)#/g), ([, code]) => code);
  for (const query of ["D-80331", "80333", "80333 München"]) expect(await find(query)).toEqual(codes.slice(0, 3));
  expect(await find("1010")).toEqual(["AT 1010", "AT 1020", "DE 10109"]);
  for (const query of ["506", "50630", "ort"]) {
    const pages = [await find(query), await find(`${query}&page=2`)];
    expect(pages[0]).toHaveLength(50);
    expect(new Set(pages.flat()).size).toEqual(query === "ort" ? codes.length : 60);
  }
});
