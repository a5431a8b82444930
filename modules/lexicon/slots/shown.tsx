import type { Shown } from "offizin/server";
import { Specimen } from "../ui/specimen.tsx";

export default function ShownIngredient({ shown: { specimen } }: { shown: Shown }) {
  return specimen && <Specimen entry={specimen} />;
}
