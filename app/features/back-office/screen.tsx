import type { ReactNode } from "react";
import type { Said } from "../../../worker/domain/refusal.ts";
import { useSay } from "../../i18n/say.ts";
import { PageLink } from "../../ui/link.tsx";
import { Seo } from "../../ui/seo.tsx";

interface Props {
  title: string;
  /** The list that this screen belongs to. */
  back?: { path: string; label: string };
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
            <PageLink to={back.path} className="small screen-only">
              ‹ {back.label}
            </PageLink>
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
export function Badge({ state, children }: { state: string; children: Said | string }) {
  const say = useSay();
  return (
    <span className="badge" data-state={state}>
      {typeof children === "string" ? children : say(children)}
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

export function Places({ of }: { of: { title: string; path: string }[] }) {
  return (
    <ul className="places">
      {of.map(({ title, path }, index) => (
        <li key={index}>
          <PageLink to={path}>{title}</PageLink>
        </li>
      ))}
    </ul>
  );
}
