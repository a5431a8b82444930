import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";

const position = () => ({
  latitude: real().notNull(),
  longitude: real().notNull(),
  /** The demo's, and not from GeoNames. */
  isFictional: integer("is_fictional", { mode: "boolean" }).notNull().default(false),
});

export const postalCodes = sqliteTable(
  "postal_codes",
  {
    country: text().notNull(),
    code: text().notNull(),
    place: text().notNull(),
    ...position(),
    /** The `bandOf` its latitude, so that one index finds all that lie in a box. */
    band: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.code, table.country] }),
    index("postal_codes_box").on(table.band, table.longitude),
  ],
);

/** One place for each name in a country. `codes` tells a town from a village. */
export const placeNames = sqliteTable(
  "place_names",
  {
    folded: text().notNull(),
    country: text().notNull(),
    name: text().notNull(),
    ...position(),
    codes: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.folded, table.country] })],
);

export const stockists = sqliteTable(
  "stockists",
  {
    /** From its name and address, so that the next import knows it again. */
    id: text().primaryKey(),
    name: text().notNull(),
    street: text().notNull(),
    /** As written. `code` is how `postal_codes` has it. */
    postalCode: text("postal_code").notNull(),
    code: text().notNull(),
    place: text().notNull(),
    foldedPlace: text("folded_place").notNull(),
    country: text().notNull(),
    phone: text().notNull(),
    website: text().notNull(),
    folded: text().notNull(),
  },
  (table) => [
    index("stockists_code").on(table.code, table.country),
    index("stockists_place").on(table.foldedPlace),
    index("stockists_name").on(table.name),
  ],
);
