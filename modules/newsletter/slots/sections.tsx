import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";
import SignUp from "../ui/section.tsx";

export default {
  newsletter: (section: SectionView) => (
    <>
      <SectionLead section={section} />
      <SignUp countries={section.countries ?? []} />
    </>
  ),
};
