import type { LocalisedText, TypeName } from "offizin";

/** Something that people must know about a product, such as a recall. Another module supplies these, and says what they hold. */
export interface Warning extends LocalisedText {
  /** The item that it comes from. */
  type: TypeName;
  id: string;
  revision: number;
  product: string;
  /** The product's. */
  name: string;
  /** The batches that it is about. None means all. */
  batches: string[];
}

export const warningsOf = ({ warnings }: { warnings: Warning[] }, product: string): Warning[] =>
  warnings.filter((warning) => warning.product === product);

/** Changes whenever one of these warnings does, or another comes. */
export const warningsStamp = (warnings: readonly Warning[]): string =>
  warnings.map(({ id, revision }) => `${id}@${revision}`).join(" ");
