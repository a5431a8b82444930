import type { MessageId, TextBlock } from "offizin";
import { Icon, Line, PageLink, useT } from "offizin/ui";

/** Until a company has written its own words, neutral ones stand in. */
export function NewsletterBanner({ heading, text }: Record<"heading" | "text", TextBlock | undefined>) {
  const t = useT();

  const orElse = (block: TextBlock | undefined, standIn: MessageId) => ({
    id: "",
    ...block,
    html: block?.html || t(standIn),
  });
  return (
    <section className="newsletter-banner screen-only">
      <div className="wrap">
        <Icon name="mail" />
        <div>
          <Line as="h2" block={orElse(heading, "shell.newsletterTitle")} />
          <Line as="p" block={orElse(text, "shell.newsletterText")} />
        </div>
        <PageLink to="newsletter/sign-up" className="button" data-dialog="newsletter">
          {t("shell.newsletterButton")}
        </PageLink>
      </div>
    </section>
  );
}
