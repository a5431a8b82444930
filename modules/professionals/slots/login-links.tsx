import { PageLink, useT } from "offizin/ui";

export default function ApplicationLinks() {
  const t = useT();
  return (
    <ul className="login-links">
      <li>
        <PageLink to="accounts/apply">{t("login.register")}</PageLink>
      </li>
      <li>
        <PageLink to="accounts/re-register">{t("login.reRegister")}</PageLink>
      </li>
    </ul>
  );
}
