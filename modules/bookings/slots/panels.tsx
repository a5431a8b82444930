import { Checkbox, type PanelsByType, useFormState, useT } from "offizin/ui";

function BookingsNote({ count }: { count: number }) {
  const t = useT();
  return count > 0 && <p className="note">{t("office.bookings.held", { count })}</p>;
}

function PastDateQuestion() {
  const t = useT();
  return (
    useFormState().failure?.fields.pastDate && (
      <Checkbox name="confirmed" value="pastDate" label={t("office.bookings.confirmPast")} />
    )
  );
}

export default {
  information: {
    aboveForm: ({ affected }) => <BookingsNote count={affected?.count ?? 0} />,
    inForm: () => <PastDateQuestion />,
  },
} satisfies PanelsByType;
