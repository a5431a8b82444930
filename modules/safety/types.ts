export { safetyNotice } from "./domain/safety-notice.ts";
export { signalWords } from "./domain/own-signal-words.ts";
