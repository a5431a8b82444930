import { type ComponentProps, type ReactNode, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { isInactive, LOCALES } from "#domain/locales.ts";
import { isInactiveRole } from "#domain/permissions.ts";
import { Select } from "../forms/fields.tsx";

// Markets, locales and roles that are not active stay within reach, so that a launch can be prepared, but out of the way.

/** Parts a list by whether each entry's id names a locale, market, language or role that is not active. */
export function useActiveFirst() {
  const activeLocales = useRootData().staff?.activeLocales ?? LOCALES;
  const isIdle = (id: string) => isInactive(id, activeLocales) || isInactiveRole(id, activeLocales);
  return <Entry,>(entries: readonly Entry[], idOf: (entry: Entry) => string = String) => ({
    active: entries.filter((entry) => !isIdle(idOf(entry))),
    inactive: entries.filter((entry) => isIdle(idOf(entry))),
  });
}

interface Props<Entry> {
  of: readonly Entry[];
  idOf?: (entry: Entry) => string;
  /** Unfolds them, as when one has a problem. */
  isOpen?: boolean;
  /** Called for the active entries, and again for the others. */
  children: (entries: Entry[]) => ReactNode;
}

/** Folds the inactive entries away. */
export function ActiveFirst<Entry>({ of, idOf, isOpen = false, children: show }: Props<Entry>) {
  const t = useT();
  const [wasOpened, setOpened] = useState(isOpen);
  if (isOpen && !wasOpened) setOpened(true);
  const { active, inactive } = useActiveFirst()(of, idOf);
  return (
    <>
      {show(active)}
      {inactive.length > 0 && (
        <details className="inactive" open={wasOpened}>
          <summary>{t("menu.notActive")}</summary>
          {show(inactive)}
        </details>
      )}
    </>
  );
}

type Option = { id: string; name: string };

const optionsOf = (options: Option[]) =>
  options.map(({ id, name }) => (
    <option key={id} value={id}>
      {name}
    </option>
  ));

/** The options of a `select`, with the inactive ones in a last group. */
export function Options({ of }: { of: Option[] }) {
  const t = useT();
  const { active, inactive } = useActiveFirst()(of, ({ id }) => id);
  return (
    <>
      {optionsOf(active)}
      {inactive.length > 0 && <optgroup label={t("menu.notActive")}>{optionsOf(inactive)}</optgroup>}
    </>
  );
}

export function ActiveFirstSelect({ options, ...props }: ComponentProps<typeof Select>) {
  return (
    <Select {...props} options={[]}>
      <Options of={options} />
    </Select>
  );
}
