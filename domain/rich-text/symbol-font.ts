import { LOST_SIGN } from "../content/unreadable.ts";

// The Symbol font draws other signs for the same codes, so that its "m" is a µ. These are its codes from 0x20 and from
// 0xA0, after Adobe's encoding. The pieces of large brackets have no meaning alone, and are marked as lost.
const LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼";
const HIGH = "\u00A0ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…��↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊〈®©™∑�����������〉∫⌠�⌡���������";

/** Word may add this to a code, to keep it apart from letters. */
const PRIVATE = 0xf000;

/** Fonts of pictures, for which there is no table. */
const PICTURE_FONTS = /^(wingdings|webdings|mt extra|marlett|zapf ?dingbats|monotype sorts|bookshelf symbol)/i;

const firstOf = (families: string) => (families.split(",")[0] ?? "").replace(/["']/g, "").trim();

const SYMBOL_FONT = /^symbol( ?mt)?$/i;

export const isFontOfSigns = (font: string): boolean => SYMBOL_FONT.test(font) || PICTURE_FONTS.test(font);

/** What a text in a font shows, in signs that mean the same in any font. */
export function inPlainSigns(text: string, families: string): string {
  const font = firstOf(families);
  if (!isFontOfSigns(font)) return text.replace(/[\uF020-\uF0FF]/g, LOST_SIGN);
  const isSymbol = SYMBOL_FONT.test(font);
  return text.replace(/[!-~\u00A1-\u00FF\uF020-\uF0FF]/g, (sign) => {
    const code = sign.charCodeAt(0);
    const own = code % PRIVATE;
    if (isSymbol) return (own < 0xa0 ? LOW[own - 0x20] : HIGH[own - 0xa0]) ?? LOST_SIGN;
    return LOST_SIGN;
  });
}
