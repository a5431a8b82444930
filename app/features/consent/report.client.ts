import listeners from "#site/slots/visitor-acted.ts";

/** Tells the modules what a visitor has done. Nothing waits for it. */
export function report(action: string, ...subjects: string[]): void {
  for (const hear of listeners as readonly ((action: string, subjects: string[]) => void)[]) hear(action, subjects);
}
