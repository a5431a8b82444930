// `offizin/command`: for a module's `command.ts`.
export { UsageError } from "#cli/errors.ts";
export { exit } from "#cli/exit.js";
export {
  causeOf,
  type Examined,
  fail,
  type Finding,
  howToSet,
  isPlaceholder,
  note,
  ok,
  UNKNOWN,
} from "#cli/findings.ts";
export { localAddress } from "#cli/local/address.ts";
export { defineCommand } from "#cli/module.ts";
