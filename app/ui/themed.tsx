import type { ComponentType, ReactNode } from "react";

/** What a theme's component gets: the original's values, and as `children` the original, which it may wrap or leave out. */
export type Replacing<Values> = Values & { children: ReactNode };

/** `replacement` is the default export of `#site/theme/NAME.ts`, which is undefined unless the project has that file. */
export function themed<Values extends object>(replacement: unknown, values: Values, original: ReactNode): ReactNode {
  const Replacement = replacement as ComponentType<Replacing<Values>> | undefined;
  return Replacement ? <Replacement {...values}>{original}</Replacement> : original;
}
