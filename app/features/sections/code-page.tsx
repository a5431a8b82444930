import { lazy, type ReactNode } from "react";
import type { PageView } from "#domain/view/compose.ts";
import { PageEnd } from "../editing/controls.tsx";
import { bodyOf, PageHead } from "./head.tsx";

// A form's page seldom has any, so the browser fetches them only if it does. Without a Suspense boundary, the page waits for them.
const Sections = import.meta.env.SSR ? (await import("./page.tsx")).default : lazy(() => import("./page.tsx"));

/** A page that code fills, between its stored head and any sections that an editor has added. */
export function CodePage({ page, number, children }: { page: PageView; number?: number; children: ReactNode }) {
  return (
    <>
      <PageHead page={page} number={number} />
      {children}
      {bodyOf(page).length > 0 && <Sections page={page} />}
      <PageEnd />
    </>
  );
}
