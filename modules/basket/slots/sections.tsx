import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";
import { BuyBox } from "../ui/buy-box.tsx";

export default {
  buyBox: (section: SectionView) => (
    <>
      <SectionLead section={section} />
      {section.offers?.map((offer) => (
        <BuyBox key={offer.id} offer={offer} />
      ))}
    </>
  ),
};
