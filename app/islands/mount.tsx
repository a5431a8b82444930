import { type ComponentType, type ReactNode, useEffect } from "react";
import { createRoot, hydrateRoot } from "react-dom/client";
import { AddMessages } from "../routing/messages.tsx";
import { IslandPlace } from "../routing/root-data.ts";
import { replayClicks } from "./early-clicks.ts";
import type { IslandData } from "./island.tsx";

/** Its props come as JSON, so nothing checks them here. */
export type IslandComponent = (props: never) => ReactNode;

interface Props extends Omit<IslandData, "props"> {
  onReady: () => void;
  children: ReactNode;
}

function Surroundings({ messages, onReady, children, ...place }: Props) {
  useEffect(() => onReady(), [onReady]);
  return (
    <IslandPlace value={place}>
      <AddMessages messages={messages}>{children}</AddMessages>
    </IslandPlace>
  );
}

/** Resolves once the island listens, and has had the clicks that came before. */
export async function hydrateIsland(element: HTMLElement, Component: IslandComponent): Promise<void> {
  const { props, ...data } = JSON.parse(element.dataset.props ?? "") as IslandData;
  const Shown = Component as ComponentType<object>;
  await new Promise<void>((onReady) =>
    hydrateRoot(
      element,
      <Surroundings {...data} onReady={onReady}>
        <Shown {...props} />
      </Surroundings>,
      { identifierPrefix: element.dataset.island },
    ),
  );
  replayClicks(element);
}

/** A dialog is an island that the server never renders. Resolves when it is closed. */
export function showDialog(Dialog: IslandComponent, { props, ...data }: IslandData): Promise<void> {
  const element = document.body.appendChild(document.createElement("div"));
  const root = createRoot(element);
  const Shown = Dialog as ComponentType<{ onClose: () => void }>;
  return new Promise((resolve) => {
    const close = () => {
      root.unmount();
      element.remove();
      resolve();
    };
    root.render(
      <Surroundings {...data} onReady={() => {}}>
        <Shown {...props} onClose={close} />
      </Surroundings>,
    );
  });
}
