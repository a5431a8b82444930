import { logIn } from "#app/features/accounts/login.server.ts";
import { act } from "#app/routing/handlers.server.ts";

// For the dialog.
export { loader } from "./login.tsx";

export const action = act((page, submission) => logIn(page, submission, ["professional", "staff"]));
