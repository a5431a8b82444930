import type { SyntheticEvent } from "react";
import { Input } from "#app/features/forms/fields.tsx";
import type { FormState } from "#app/features/forms/form-state.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { fieldTime } from "../times.ts";

/** As the site's clocks show them. */
export interface ScheduleValues {
  publishAt: string;
  withdrawAt: string;
  /** The time of withdrawal that is in force. A save that leaves it as it is does not touch it. */
  withdrawAtWas: string;
  /** The timestamp at which an item that is not yet public will be, or 0. */
  publishAtWas: number;
}

export function Schedule({ form, values }: { form: FormState; values: ScheduleValues }) {
  const t = useT();
  const { publishAt, withdrawAt } = form.values;
  return (
    <details
      className="panel"
      open={Boolean(publishAt || withdrawAt || form.problems.publishAt || form.problems.withdrawAt) || undefined}
    >
      <summary>
        {t("office.itemForm.schedule")} ({useRootData().staff?.timeZone})
      </summary>
      <input type="hidden" name="withdrawAtWas" value={values.withdrawAtWas} />
      <input type="hidden" name="publishAtWas" value={values.publishAtWas} />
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
