import { unique } from "../collections.ts";
import { TYPE_NAMES, type TypeName, contentType } from "../content-types/index.ts";
import { typesForWordingCheck } from "../markets/wording-check.ts";
import { BASE_TYPES } from "../view/site.ts";

// What the check of a change has read, besides its own item, the items that it uses or that use it, and those with its unique values.

const STORY_CONTAINERS = TYPE_NAMES.flatMap((type) => contentType(type).story?.within?.type ?? []);

function typesReadFor(type: TypeName): TypeName[] {
  const { checkAgainst, wordingCheck, chain, block, seenThroughUsers, embedded } = contentType(type);
  return unique<TypeName>([
    "site",
    "market",
    "rules",
    ...TYPE_NAMES.filter((one) => contentType(one).limitsAllChanges),
    ...(checkAgainst?.types ?? []),
    ...(wordingCheck ? typesForWordingCheck(type) : []),
    ...(chain ? [type] : []),
    ...(BASE_TYPES.includes(type) && !block ? (["page"] as const) : []),
    // Whether anybody sees a file or a category depends on whether its users show.
    ...((seenThroughUsers ?? embedded) ? [...BASE_TYPES, "text" as const, ...STORY_CONTAINERS] : []),
  ]);
}

/** Pairs of a type, and a type whose changes must be checked again when one of its items changes. */
export const TYPES_AND_READERS = TYPE_NAMES.flatMap((reader) =>
  typesReadFor(reader).map((read) => [read, reader] as const),
);
