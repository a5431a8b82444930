import { useEffect, useEffectEvent, useState } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { Outcome } from "#app/routing/outcome.ts";
import { useRootData } from "#app/routing/root-data.ts";
import { Session } from "../editing/session.tsx";
import type { EditOrigin, FieldTarget } from "../editing/state.ts";
import { useFailureText, useSaved } from "../editing/use-in-place.ts";
import { ItemTranslation, type Opened, useTranslationData } from "./item-translation.tsx";

/** What a field's pin opens for a reviewer. */
export function TranslationSession({ target, onClose }: { target: FieldTarget & EditOrigin; onClose: () => void }) {
  const { item, paths } = target;
  const t = useT();
  const { locale } = useRootData();
  const [ask, saved, textOf] = [useTranslationData(item, locale), useSaved(), useFailureText()];
  const [answer, setAnswer] = useState<Outcome<Opened>>();
  const [isUnsaved, setUnsaved] = useState(false);
  const open = useEffectEvent(() => ask<Opened>({ intent: "open" }));
  useEffect(() => void open().then(setAnswer), []);

  if (!answer)
    return (
      <p className="loading" role="status">
        {t("shell.loading")}
      </p>
    );
  return (
    <Session
      title={answer.ok ? answer.result.title : t("editing.edit")}
      origin={target}
      isChanged={isUnsaved}
      onClose={onClose}
    >
      {answer.ok ? (
        <ItemTranslation
          item={item}
          locale={locale}
          opened={answer.result}
          only={paths.map((path) => path.join("."))}
          onTyping={setUnsaved}
          onSaved={(waiting) => void saved({ waiting }).then(onClose)}
        />
      ) : (
        <p className="note bad">{textOf(answer)}</p>
      )}
    </Session>
  );
}
