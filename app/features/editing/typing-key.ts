/** Starts the keys under which `localStorage` keeps an editor's unsaved typing. */
export const TYPING_KEY = "offizin.typing.";
