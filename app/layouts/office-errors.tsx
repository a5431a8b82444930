// Between the back office's frame and its screens, so that an error keeps the menu.
export { default, ErrorBoundary } from "./errors.tsx";
