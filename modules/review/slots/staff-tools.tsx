import { MessageSquare } from "lucide-react";
import { useRootData, useT } from "offizin/ui";
import { lazy, Suspense, useState } from "react";

const ReviewPanel = lazy(() => import("../ui/review-panel.tsx"));

export default function ReviewButton() {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  if (!useRootData().staff?.working) return null;
  return (
    <>
      <button type="button" className="bar-button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <MessageSquare size={16} aria-hidden /> {t("office.threads.review")}
      </button>
      <Suspense>{isOpen && <ReviewPanel onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
