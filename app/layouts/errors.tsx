import { Outlet } from "react-router";

// Between the shell and the pages, so that an error page keeps the menu and the footer.
export { ErrorPage as ErrorBoundary } from "../features/shell/error-page.tsx";

export default function SiteErrors() {
  return <Outlet />;
}
