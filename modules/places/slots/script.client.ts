import { startWhere } from "offizin/browser";

export default function offerPosition(): void {
  startWhere("[data-locate]", () => import("../ui/locate.ts"));
}
