import { useT } from "#app/routing/messages.tsx";
import { Icon } from "#app/ui/icons.tsx";
import { PageLink } from "#app/ui/link.tsx";

export function NewsletterBanner() {
  const t = useT();

  return (
    <section className="newsletter-banner screen-only">
      <div className="wrap">
        <Icon name="mail" />
        <div>
          <h2>{t("shell.newsletterTitle")}</h2>
          <p>{t("shell.newsletterText")}</p>
        </div>
        <PageLink to="newsletter/sign-up" className="button" data-dialog="newsletter">
          {t("shell.newsletterButton")}
        </PageLink>
      </div>
    </section>
  );
}
