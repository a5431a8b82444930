import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";
import { Plates } from "#modules/catalogue/components.ts";

export default {
  herbarium: (section: SectionView) => (
    <>
      <SectionLead section={section} />
      <Plates ingredients={section.ingredients ?? []} />
    </>
  ),
};
