const UNITS: [RegExp, "ml" | "g" | "pieces", factor: number][] = [
  [/^ml$/, "ml", 1],
  [/^cl$/, "ml", 10],
  [/^(l|liter|litres?|litr[oi])$/, "ml", 1000],
  [/^(g|gr|gramm|grams?|grammi)$/, "g", 1],
  [/^kg$/, "g", 1000],
  [/^(st|stk|stück|pcs|pieces?|pezzi|pz|tabletten|tablets|compresse|kapseln|capsules?|ampullen|beutel)$/, "pieces", 1],
];

interface PackSize {
  size: number;
  unit: "ml" | "g" | "pieces";
}

const AMOUNT = /(?<![\p{L}\d.,])(?:(\d+) ?[x×] ?)?(?:(?:(\d+) )?(\d)[/⁄](\d\d?)|(\d[\d.,]*))\s*(\p{L}+)/gu;

/** A strength, as in "5 mg/5 ml" or "2 g pro 100 ml", and a range, as in "10-20 ml". */
const NO_PACK =
  /\d[\d.,]*\s*(?:[mµμ]?g|mcg|i\.?\s?[eu]\.?)\s*(?:\/|pro |per |je |in )\d*[\d.,]*\s*m?[lg]\b|\d+\s*[-–]\s*\d+\s*\p{L}+|\d\d+\/\d+\s*\p{L}+|\d[\d.,]*\s*g(?= \p{L}*(?:tabletten|kapseln))/gu;

/** A number that belongs to the name, as in "Nr. 7 Tabletten", "Omega-3 Kapseln" and "D 12 Tabletten". */
const IN_NAME = /(?:(?<!\p{L})(?:nr\.?|no\.?|omega|lm|[bcdkq]) ?|\p{L}-)\d+(?= ?(?:tabl|kaps|caps|compr))/gu;

/** As in "2er-Set", "50 ml x 2" and "6 x 2 x 10 ml". */
const SEVERAL_PACKS =
  /\d (?!beutel|ampullen|tabletten|kapseln)\p{L}{3,} (à|a|zu|je) \d|\der[ -]?(set|pack)|(doppel|multi)pack|\b(pack|set) of \d|[\p{L}\d] ?[x×] ?\d+ ?([x×;]|, |$)/iu;

function amountsIn(words: string): (PackSize & { written: string })[] {
  const text = words
    .toLowerCase()
    .replace(/[¼½¾]/g, (sign) => ` ${sign.normalize("NFKC")}`)
    .replace(/ +/g, " ")
    .replace(NO_PACK, " ")
    .replace(IN_NAME, " ");
  return [...text.matchAll(AMOUNT)].flatMap(
    ([written, times = "1", whole = "0", above, below, amount = "", word = ""]) => {
      const [, unit, factor = 1] = UNITS.find(([names]) => names.test(word)) ?? [];
      // No pack holds a thousandth of a millilitre, so "1.000 ml" is a litre. "1.500 kg" is one and a half.
      const digits = factor === 1 ? amount.replace(/(?<=^[1-9]\d*)[.,](?=\d{3}$)/, "") : amount;
      const each = above ? Number(whole) + Number(above) / Number(below) : Number(digits.replace(",", "."));
      const size = Math.round(Number(times) * each * factor * 100) / 100;
      return unit && size >= 0.1 && size <= 100_000 ? [{ size, unit, written }] : [];
    },
  );
}

/** The pack that words such as "Tropfen, 50 ml" or "2 x 0,5 l" name. A count goes before the weight of each. Of two amounts, neither is guessed at. */
export function packSizeIn(words: string): PackSize | undefined {
  if (SEVERAL_PACKS.test(words)) return undefined;
  const amounts = amountsIn(words);
  const counts = amounts.filter(({ unit }) => unit === "pieces");
  const [first, ...others] = counts.length > 0 ? counts : amounts;
  const isClear = first && others.every(({ size, unit }) => size === first.size && unit === first.unit);
  return isClear ? { size: first.size, unit: first.unit } : undefined;
}

/** Whether words say no more than a pack's size does. */
export const isOnlySize = (words: string): boolean =>
  amountsIn(words).some(
    ({ written, unit }) =>
      written === words.toLowerCase().replace(/\.$/, "") && (unit === "pieces" || !/[x×]/.test(written)),
  );
