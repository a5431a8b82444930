import { find } from "#app/routing/page-events.client.ts";

const taken: Record<string, HTMLDialogElement | null | undefined> = {};

/** One of the page's `DialogTemplates`. It is in the document only while it is open, and keeps its state in between. */
export function readyDialog(name: string): HTMLDialogElement | null | undefined {
  return (taken[name] ??= find<HTMLTemplateElement>("#dialogs")?.content.querySelector<HTMLDialogElement>(
    `#${name}-dialog`,
  ));
}

export function openReady(dialog: HTMLDialogElement): void {
  if (dialog.open) return;
  dialog.dataset.at = location.href;
  document.body.append(dialog);
  dialog.showModal();
}
