import type { ItemKey } from "offizin";
import type { PanelData } from "offizin/server";
import { ClaimNote } from "../ui/notes.tsx";

export default function ClaimsOfChange({ change, panels: { claims = [] } }: { change: ItemKey; panels: PanelData }) {
  const [item] = change.id.split("@");
  return claims
    .filter((claim) => claim.type === change.type && claim.item === item)
    .map((claim) => <ClaimNote key={claim.id} claim={claim} />);
}
