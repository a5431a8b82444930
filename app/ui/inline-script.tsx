import { use } from "react";
import { ServedContext } from "../routing/served.ts";

/** Runs before any file has come. A module's must also be its slot `inline-scripts`, or the page's policy blocks it. */
export function InlineScript({ code, type }: { code: string; type?: string }) {
  const nonce = use(ServedContext)?.nonce;
  return <script type={type} nonce={nonce} dangerouslySetInnerHTML={{ __html: code }} suppressHydrationWarning />;
}
