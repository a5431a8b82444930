import { useWords } from "../../i18n/words.ts";
import { Icon } from "../../ui/icons.tsx";
import { PageLink } from "../../ui/link.tsx";
import { useOverlay } from "../shell/overlays.tsx";

export function NewsletterBanner() {
  const words = useWords("shell");
  const overlay = useOverlay();
  return (
    <section className="newsletter-banner screen-only">
      <div className="wrap">
        <Icon name="mail" />
        <div>
          <h2>{words.newsletterTitle}</h2>
          <p>{words.newsletterText}</p>
        </div>
        <PageLink to="newsletter" className="button" onClick={overlay("newsletter")}>
          {words.newsletterButton}
        </PageLink>
      </div>
    </section>
  );
}
