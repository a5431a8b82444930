import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { HydratedRouter } from "react-router/dom";
import type { Catalogue } from "#domain/messages.ts";
import { StaffMessages } from "./messages.tsx";
import { teachOwnAddresses } from "./own-addresses.ts";
import { watchForDeploys } from "./stale-tab.ts";

async function fetchMessages(): Promise<Catalogue> {
  const file = document.querySelector<HTMLLinkElement>("link#messages");
  return file ? ((await fetch(file.href)).json() as Promise<Catalogue>) : {};
}

export async function hydratePage(): Promise<void> {
  watchForDeploys();
  teachOwnAddresses();
  const messages = await fetchMessages();
  startTransition(() => {
    hydrateRoot(
      document,
      <StrictMode>
        <StaffMessages value={messages}>
          <HydratedRouter />
        </StaffMessages>
      </StrictMode>,
    );
  });
}
