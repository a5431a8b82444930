// For the dialog.
export { action, loader } from "./sign-up.tsx";
