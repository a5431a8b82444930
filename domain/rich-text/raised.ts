const PLAIN = "0123456789+-−=()";
const SHIFTED = {
  sup: { plain: `${PLAIN}abcdefghijklmnoprstuvwxyz`, shifted: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", sign: "^" },
  sub: { plain: `${PLAIN}aehklmnopstx`, shifted: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ", sign: "_" },
};

/** Raised or lowered text for a place without markup: 10⁹ and CO₂, or 10^(1,5) where Unicode lacks a sign. */
export function inShiftedSigns(text: string, mark: "sup" | "sub"): string {
  const { plain, shifted, sign } = SHIFTED[mark];
  const signs = Array.from(text, (one) => (/[\s®™©*°†]/.test(one) ? one : shifted[plain.indexOf(one)]));
  return signs.includes(undefined) ? `${sign}(${text})` : signs.join("");
}
