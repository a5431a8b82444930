import { explainFailure } from "./database.ts";

/** Error messages of outside services may quote a recipient. */
export function describeError(error: unknown): string {
  const explained = explainFailure(error);
  const root = explained instanceof Error && explained.cause ? explained.cause : explained;
  const text = root instanceof Error ? (root.stack ?? root.message) : String(root);
  return text.replace(/[^\s"'<>/]+@[^\s"'<>/]+/g, "[address]");
}

export function logFailure(during: string, error: unknown): void {
  console.error(JSON.stringify({ during, error: describeError(error) }));
}

interface RequestLine {
  id: string;
  method: string;
  route: string;
  status: number;
  ms: number;
  cache: string;
}

export function logRequest(line: RequestLine): void {
  console.log(JSON.stringify(line));
}
