/** A failure that the user can mend. It is shown as its one line, without a stack. */
export class UsageError extends Error {}
