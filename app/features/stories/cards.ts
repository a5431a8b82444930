import type { ReactNode } from "react";
import { mergeTables } from "#domain/collections.ts";
import type { TypeName } from "#domain/content-types/index.ts";
import type { MessageId } from "#domain/messages.ts";
import ofModules from "#site/slots/cards.ts";

/** The items that can stand in a story as a card. `render` is given what the module's view has made of one. */
export type CardsByType = { [Name in TypeName]?: { label: MessageId; render(card: never): ReactNode } };

export const CARDS = mergeTables<NonNullable<CardsByType[TypeName]>>(ofModules);
