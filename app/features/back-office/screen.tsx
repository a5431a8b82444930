import type { ReactNode } from "react";
import { useT } from "#app/routing/messages.tsx";
import { Link } from "#app/ui/link.tsx";
import { Seo } from "#app/ui/seo.tsx";
import type { ItemLink } from "#worker/services/content/titles.ts";

interface Props {
  title: string;
  /** The list that this screen belongs to. */
  back?: { href: string; label: string };
  badge?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Screen({ title, back, badge, actions, children }: Props) {
  return (
    <div className="screen">
      <Seo title={title} />
      <header>
        <div>
          {back && (
            <Link href={back.href} className="small screen-only">
              ‹ {back.label}
            </Link>
          )}
          <h1>{title}</h1> {badge}
        </div>
        {actions && <div className="actions screen-only">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

export function Panel({
  title,
  className = "",
  children,
}: {
  title?: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <section className={`panel ${className}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

/** The stylesheet gives each `state` its colour. */
export function Badge({ state, children }: { state: string; children: string }) {
  return (
    <span className="badge" data-state={state}>
      {children}
    </span>
  );
}

/** Label and value, leaving out what is empty. */
export function Facts({ of }: { of: [label: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {of.map(
        ([label, value]) =>
          value && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** `isPartial` says that there are more than these. */
export function Places({ of, isPartial }: { of: ItemLink[]; isPartial?: boolean }) {
  const t = useT();
  return (
    <ul className="places">
      {of.map(({ title, href }, index) => (
        <li key={index}>
          <Link href={href}>{title}</Link>
        </li>
      ))}
      {isPartial && <li className="small">{t("office.common.andMore")}</li>}
    </ul>
  );
}
