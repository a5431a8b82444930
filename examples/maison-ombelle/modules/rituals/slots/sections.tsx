import type { SectionView } from "offizin";
import { SectionLead } from "offizin/ui";

export default {
  season: (section: SectionView) => (
    <div className="saison" data-season={section.season}>
      <SectionLead section={section} />
    </div>
  ),
};
