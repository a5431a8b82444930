import { lazy, type ReactNode } from "react";
import type { PageView } from "#domain/view/compose.ts";
import { bodyOf, PageHead } from "./head.tsx";

// Without a Suspense boundary, so that the page waits for them and they show without script too.
const Sections = lazy(() => import("./page.tsx"));

/** A page that code fills, between its stored head and any sections that an editor has added. */
export function CodePage({ page, children }: { page: PageView; children: ReactNode }) {
  return (
    <>
      <PageHead page={page} />
      {children}
      {bodyOf(page).length > 0 && <Sections page={page} />}
    </>
  );
}
