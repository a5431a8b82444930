import { useLocale, useT } from "offizin/ui";

export default function SignOnButton({ ways, query }: { ways: string[]; query: Record<string, string> }) {
  const t = useT();
  const language = useLocale();
  if (!ways.includes("signOn")) return null;
  return (
    <p>
      <a className="button quiet" href={`/api/sign-on/login?${new URLSearchParams({ ...query, language })}`}>
        {t("login.signOn")}
      </a>
    </p>
  );
}
