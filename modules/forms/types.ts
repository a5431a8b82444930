export { form, formPhase } from "./domain/form.ts";
