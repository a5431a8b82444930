// `offizin/theme`: for the files in a project's `theme` folder.
export { ImageSlot, LinkButton, Text } from "#app/features/sections/blocks.tsx";
export { LanguageSwitcher } from "#app/features/shell/language-switcher.tsx";
export type { Shell } from "#worker/module/pages.ts";
export { Wordmark } from "#app/features/shell/header.tsx";
export type { Replacing } from "#app/ui/themed.tsx";
export type { MailLayout, MailParts } from "#worker/services/mail/compose.ts";
