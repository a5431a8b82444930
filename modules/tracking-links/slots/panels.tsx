import type { PanelsByType } from "offizin/ui";
import { TrackingPanel } from "../ui/tracking-panel.tsx";

export default {
  trackingLink: { aboveForm: ({ statistics }) => statistics && <TrackingPanel {...statistics} /> },
} satisfies PanelsByType;
