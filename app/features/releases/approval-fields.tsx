import { useT } from "#app/routing/messages.tsx";
import { Input } from "../forms/fields.tsx";

/** What an approver chooses with an approval. The form's defaults give the day. */
export function ApprovalFields({ capacities }: { capacities: string[] }) {
  const t = useT();
  return (
    <>
      {capacities.length > 0 && (
        <label className="field" data-span={3}>
          {t("office.releases.approveAs")}
          <select name="capacity">
            {capacities.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <Input name="reviewOn" type="date" label={t("office.releases.reviewOn")} span={3} />
    </>
  );
}
