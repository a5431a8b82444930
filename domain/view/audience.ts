export type Audience = "public" | "professional";

export function admits(allowed: Audience | "nobody", audience: Audience): boolean {
  return allowed === "public" || allowed === audience;
}
