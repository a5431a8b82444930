import { type ReactNode } from "react";
import type { PageView } from "#domain/view/compose.ts";
import { PageEnd } from "../editing/controls.tsx";
import { bodyOf, PageHead } from "./head.tsx";
import Sections from "./page.tsx";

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
