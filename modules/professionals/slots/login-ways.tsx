import { useLocale, useT } from "offizin/ui";
import { docCheckLoginPath } from "../domain/paths.ts";

export default function DocCheckButton({ ways, returnTo }: { ways: string[]; returnTo: string }) {
  const t = useT();
  const locale = useLocale();
  return (
    ways.includes("docCheck") && (
      <p className="doccheck">
        <a className="button" href={docCheckLoginPath(locale, returnTo)}>
          {t("login.docCheck")}
        </a>
      </p>
    )
  );
}
