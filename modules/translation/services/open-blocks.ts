import { type Audience, fallbackChain, type Locale, partName, type TranslationState } from "offizin";
import {
  type AppContext,
  type AuditMark,
  blocksChangedSince,
  openTexts,
  readAuditMark,
  textPairs,
} from "offizin/server";

/** A block whose text a locale lacks, or has stale. */
interface OpenBlock {
  frontendId: string;
  state: TranslationState;
  /** Who sees its page. */
  audience: Audience | "nobody";
}

/** As a bundle holds it, which may have 20,000 of them. */
type Packed = [frontendId: string, state: TranslationState, audience: OpenBlock["audience"]];

/** All of them are looked at once. After a text's save only that block is, again. */
export async function openBlocks(context: AppContext, locale: Locale): Promise<OpenBlock[]> {
  const textParts = fallbackChain(locale).map((one) => partName("text", one));
  const { open } = await context.content.read<{ open: Packed[]; mark: AuditMark }>({
    name: "open-blocks",
    locale,
    parts: ["page", ...textParts],
    mendableParts: textParts,
    isPublic: false,
    async build(queries, last) {
      const [mark, only] = await Promise.all([readAuditMark(queries), last && blocksChangedSince(queries, last.mark)]);
      const pairs = await openTexts(context, await textPairs(context, locale, { queries, only }));
      const found = pairs.map(({ frontendId, state, page, isUnpublished }): Packed => [
        frontendId,
        state,
        isUnpublished ? "nobody" : (page?.data.audience ?? "public"),
      ]);
      const kept = last && only ? last.open.filter(([frontendId]) => !only.includes(frontendId)) : [];
      return { mark, open: [...kept, ...found] };
    },
  });
  return open.map(([frontendId, state, audience]) => ({ frontendId, state, audience }));
}
