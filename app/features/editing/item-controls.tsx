import { Menu } from "@base-ui/react/menu";
import { useAtomValue, useSetAtom } from "jotai";
import { ChevronDown } from "lucide-react";
import { createContext, type ReactNode, use, useEffect, useEffectEvent, useState } from "react";
import { createPortal } from "react-dom";
import { useRouteLoaderData } from "react-router";
import type { loader } from "#app/layouts/site.tsx";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import type { ItemKey, TypeName } from "#domain/content-types/index.ts";
import { waitingNote } from "#domain/releases/release.ts";
import type { shownVersion } from "#worker/services/content/in-place.ts";
import { AddToMenu } from "./add-to-menu.tsx";
import { Pin } from "./pin.tsx";
import { type FieldTarget, editNoticeAtom, editTargetAtom, itemToolsAtom } from "./state.ts";
import { useFailureText, useInPlace, useSaved } from "./use-in-place.ts";

// An item's fields are edited where they show. What is offered comes from the type's declaration.

const ShownItem = createContext<ItemKey | undefined>(undefined);

/** A field's dotted path, or several that are edited together. */
type Names = string | string[];

const targetOf = (item: ItemKey, names: Names): FieldTarget => ({
  kind: "fields",
  item,
  paths: [names].flat().map((name) => name.split(".")),
});

const useMenu = (type: TypeName | undefined) => {
  const menus = useRouteLoaderData<typeof loader>("layouts/site")?.shell?.fieldMenus;
  return type && menus?.[type];
};

/** A reviewer's menu has only what is translated. */
const isOffered = (menu: ReturnType<typeof useMenu>, names: Names) =>
  menu && [names].flat().some((name) => menu.fields.some((field) => field.name === name.split(".")[0]));

type ShownVersion = Awaited<ReturnType<typeof shownVersion>>;

/** In a preview: offers to publish the item's draft, if it has one. */
function PublishDraft({ item }: { item: ItemKey }) {
  const t = useT();
  const [ask, saved, textOf] = [useInPlace(), useSaved(), useFailureText()];
  const notify = useSetAtom(editNoticeAtom);
  const site = useRootData();
  const [version, setVersion] = useState<ShownVersion>(null);
  const look = useEffectEvent(() => ask<ShownVersion>(item, { intent: "draft" }));
  // oxlint-disable-next-line react/exhaustive-effect-dependencies -- The root's data is new after every save.
  useEffect(() => void look().then((answer) => setVersion(answer.ok ? answer.result : null)), [site]);
  if (!version) return null;
  const { handedOn, publishAt } = version;
  if (handedOn && handedOn.state !== "approved")
    return (
      <PageLink to="office/release" params={{ id: handedOn.id }}>
        <mark>{t(waitingNote(handedOn))}</mark>
      </PageLink>
    );

  async function publish(seen: string): Promise<void> {
    const answer = await ask(item, { intent: "publish", state: seen });
    await saved({ waiting: answer.ok ? answer.waiting : undefined });
    if (!answer.ok) notify({ text: textOf(answer), isFailure: true });
  }
  return (
    <>
      <mark>{t("editing.isDraft")}</mark>
      <button type="button" className="button" onClick={() => void publish(version.state)}>
        {t(
          publishAt
            ? "editing.schedule"
            : site.staff?.working?.signOff.length
              ? "editing.publishOrSubmit"
              : "editing.publish",
        )}
      </button>
    </>
  );
}

/** All of an item's fields, the empty ones too, and the way to its form. They stand in the staff's bar, or for an item in a list above it. */
export function Item({ children, isInList, ...item }: ItemKey & { isInList?: boolean; children?: ReactNode }) {
  const t = useT();
  const menu = useMenu(item.type);
  const edit = useSetAtom(editTargetAtom);
  const bar = useAtomValue(itemToolsAtom);
  const [isAdding, setAdding] = useState(false);
  const { preview, release, editsContent } = useRootData().staff ?? {};
  if (!menu || !item.id) return children;
  const tools = (
    <>
      <Menu.Root modal={false}>
        <Menu.Trigger className="bar-button">
          {t("editing.fieldsOf", { label: t(menu.label) })}
          <ChevronDown size={14} aria-hidden />
        </Menu.Trigger>
        <Menu.Portal>
          <Menu.Positioner className="above-all" align="start">
            <Menu.Popup className="editor popup">
              {editsContent && (
                <>
                  <Menu.LinkItem render={<Link href={menu.form + item.id} />}>{t("editing.fullForm")}</Menu.LinkItem>
                  {item.type === "page" && (
                    <Menu.Item onClick={() => setAdding(true)}>{t("editing.addToMenu")}</Menu.Item>
                  )}
                  <Menu.Separator />
                </>
              )}
              {menu.fields.map(({ name, label }) => (
                <Menu.Item key={name} onClick={() => edit(targetOf(item, name))}>
                  {t(label)}
                </Menu.Item>
              ))}
            </Menu.Popup>
          </Menu.Positioner>
        </Menu.Portal>
      </Menu.Root>
      {preview && !release && <PublishDraft item={item} />}
      {isAdding && <AddToMenu page={item.id} onClose={() => setAdding(false)} />}
    </>
  );
  return (
    <ShownItem value={item}>
      {isInList ? <div className="item-tools screen-only">{tools}</div> : bar && createPortal(tools, bar)}
      {children}
    </ShownItem>
  );
}

export function FieldPin({ name }: { name: Names }) {
  const t = useT();
  const item = use(ShownItem);
  const menu = useMenu(item?.type);
  if (!item || !isOffered(menu, name)) return null;
  const target = targetOf(item, name);
  const labels = target.paths.map(([first, ...inner]) => {
    const field = menu?.fields.find((one) => one.name === first);
    return t(field?.inner?.[inner.at(-1) ?? ""] ?? field?.label ?? { text: String(first) });
  });
  const isTyped = typeof name === "string" && menu?.fields.find((one) => one.name === name)?.isTyped;
  return <Pin target={target} data-typed={isTyped || undefined} label={`${t("editing.edit")}: ${labels.join(", ")}`} />;
}

export function Field({ name, children }: { name: Names; children: ReactNode }) {
  if (!isOffered(useMenu(use(ShownItem)?.type), name)) return children;
  return (
    <div className="editable field-place">
      {children}
      <FieldPin name={name} />
    </div>
  );
}
