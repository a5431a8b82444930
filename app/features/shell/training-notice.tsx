import { useRootData } from "#app/routing/root-data.ts";
/** Stands on every page and screen of a training copy. */
export function TrainingNotice() {
  const { trainingNotice } = useRootData();
  return (
    trainingNotice && (
      <aside className="training-notice" aria-label={trainingNotice}>
        {trainingNotice}
      </aside>
    )
  );
}
