import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";
import ShortContactForm from "../ui/section.tsx";

export default {
  contactForm: (section: SectionView) => (
    <>
      <SectionLead section={section} />
      <ShortContactForm countries={section.countries ?? []} />
    </>
  ),
};
