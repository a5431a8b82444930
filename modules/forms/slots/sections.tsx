import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";
import { OwnForm } from "../ui/own-form.tsx";

export default {
  form: (section: SectionView) => (
    <>
      <SectionLead section={section} />
      {section.form && !section.heading && <h2 className="own-form-title">{section.form.title}</h2>}
      {section.form && <OwnForm form={section.form} />}
    </>
  ),
};
