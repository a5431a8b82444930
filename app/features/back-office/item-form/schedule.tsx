import type { SyntheticEvent } from "react";
import { Input } from "#app/features/forms/fields.tsx";
import type { FormState } from "#app/features/forms/form-state.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { fieldTime, rejectIncompleteTimes } from "../times.ts";

/** As the site's clocks show them. */
export interface ScheduleValues {
  publishAt: string;
  withdrawAt: string;
  /** The time of withdrawal that is in force. A save that leaves it as it is does not touch it. */
  withdrawAtWas: string;
  /** The timestamp for which this version is scheduled, or 0, and the same as its field shows it. */
  publishAtWas: number;
  publishAtShown: string;
}

interface Props {
  form: FormState;
  values: ScheduleValues;
  onTime: (isSet: boolean) => void;
}

export function Schedule({ form, values, onTime }: Props) {
  const t = useT();
  const { publishAt, withdrawAt } = form.values;
  return (
    <details
      className="panel"
      onInput={({ target }) =>
        target instanceof HTMLInputElement && target.name === "publishAt" && onTime(target.value !== "")
      }
      open={Boolean(publishAt || withdrawAt || form.problems.publishAt || form.problems.withdrawAt) || undefined}
    >
      <summary>
        {t("office.itemForm.schedule")} ({useRootData().staff?.timeZone})
      </summary>
      <input type="hidden" name="withdrawAtWas" value={values.withdrawAtWas} />
      <input type="hidden" name="publishAtWas" value={values.publishAtWas} />
      <input type="hidden" name="publishAtShown" value={values.publishAtShown} />
      <div className="side-by-side">
        <Input
          name="publishAt"
          type="datetime-local"
          label={t("office.itemForm.publishFrom")}
          hint={t("office.itemForm.emptyAtOnce")}
        />
        <Input name="withdrawAt" type="datetime-local" label={t("office.itemForm.withdrawOn")} />
      </div>
    </details>
  );
}

/** For the button that publishes: asks before a time that is incomplete or has passed turns into "at once". */
export function useTimeQuestion(): (event: SyntheticEvent<HTMLButtonElement>) => void {
  const t = useT();
  const timeZone = useRootData().staff?.timeZone;
  return (event) => {
    rejectIncompleteTimes(event);
    const field = event.currentTarget.form?.querySelector<HTMLInputElement>("[name=publishAt]");
    if (event.defaultPrevented || !field?.value || field.value > fieldTime(Date.now(), timeZone)) return;
    if (confirm(t("office.itemForm.confirmPastTime"))) field.value = "";
    else event.preventDefault();
  };
}
