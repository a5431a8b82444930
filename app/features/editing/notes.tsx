import { usePathTo, useRootData } from "#app/routing/root-data.ts";
import type { Notes } from "#worker/services/content/notes.ts";
import { usePosted } from "./use-answer.ts";

const TYPING_PAUSE = 600;
const NONE: Notes = { links: [], language: "" };

/** Follows the typing. `stored` is the same for the values that the page was loaded with. */
export function useNotes(item: { type: string; id: string } | undefined, data: unknown, stored = NONE): Notes {
  const asked = useRootData().staff?.editableLocales.length ? item : undefined;
  const question = asked && { intent: "notes", type: asked.type, id: asked.id, data: JSON.stringify(data) };
  return usePosted<Notes>(usePathTo()("office/link-data"), question, TYPING_PAUSE).answer ?? stored;
}

export function NoteList({ of }: { of: string[] }) {
  const notes = of.filter(Boolean);
  return (
    notes.length > 0 && (
      <div className="note link-notes" role="status">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
    )
  );
}
