import { type Data, fold } from "offizin";
import { type PanelsByType, useAnswer, useT } from "offizin/ui";

/** Medicines are found among the products that are given away, and by their names in the form's words. */
function MedicineWarning({ data }: { data: Data<"form"> }) {
  const t = useT();
  const { answer: medicines = [] } = useAnswer<{ id: string; names: string[] }[]>("forms/medicines");
  const labels = data.questions.flatMap(({ label, hint, choices }) => [
    label,
    hint,
    ...choices.map((one) => one.label),
  ]);
  const words = fold(
    [data.title, data.intro, data.doneText, data.confirmation, ...labels]
      .flatMap((texts) => Object.values(texts))
      .join(" "),
  );
  const involved = medicines.filter(
    ({ id, names }) => data.products.includes(id) || names.some((name) => words.includes(fold(name))),
  );
  if (involved.length === 0) return null;
  return (
    <p className="note bad" role="status">
      {t("office.entries.involvesMedicine", { names: involved.map(({ names }) => names[0]).join(", ") })}
    </p>
  );
}

export default {
  form: { inForm: (data) => (data.kind === "draw" || data.kind === "sample") && <MedicineWarning data={data} /> },
} satisfies PanelsByType;
