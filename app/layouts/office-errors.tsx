// Between the back office's layout and its screens, so that an error keeps the menu.
export { default, ErrorBoundary } from "./errors.tsx";
