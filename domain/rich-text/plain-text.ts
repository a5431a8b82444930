import { inShiftedSigns } from "./raised.ts";

const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&nbsp;": " ",
  "&shy;": "",
};

/** The words of sanitised HTML, in which every `<` starts a tag. */
export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:a|b|i|u|em|strong|span)\b[^>]*>/g, "")
    .replace(/<(su[bp])>([^<&]*)<\/\1>/g, (_, mark: "sub" | "sup", text: string) => inShiftedSigns(text, mark))
    .replace(/<[^>]*>/g, " ")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}

/** For a summary that people read, where struck words would pass for valid ones. */
export const validText = (html: string): string => plainText(html.replace(/<s>.*?<\/s>/gs, " "));
