export function fileSize(bytes: number, lang: string): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1000)} KB`;
  return `${(bytes / 1e6).toFixed(1).replace(".", lang.startsWith("en") ? "." : ",")} MB`;
}
