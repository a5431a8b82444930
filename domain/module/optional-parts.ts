import without from "#site/without.json" with { type: "json" };

/** Whether the configuration leaves out one of a module's `optionalParts`. */
export const isLeftOut = (part: `${string}.${string}`): boolean => (without as string[]).includes(part);
