import type { Shell } from "offizin/server";
import { NewsletterBanner } from "../ui/banner.tsx";

export default function Invitation({ shell: { invitation } }: { shell: Shell }) {
  return invitation && <NewsletterBanner {...invitation} />;
}
