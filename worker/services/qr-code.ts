import { encode, renderSVG } from "uqr";

const OPTIONS = { ecc: "Q", border: 4 } as const;

export function qrCodeOf(address: string) {
  return { address, svg: renderSVG(address, OPTIONS), modules: encode(address, OPTIONS).data };
}
