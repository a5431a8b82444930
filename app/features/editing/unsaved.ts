// What staff have typed outlives a closed dialog, a reload, a crash and a new login, but not a sign-out.
// Without storage it lasts while its form is open.

/** Starts the keys under which `localStorage` keeps it. */
export const TYPING_KEY = "offizin.typing.";

/** A session can end without a sign-out, and somebody else sign in. So only its `owner` gets it back. */
export function readUnsaved<Edit>(name: string, owner: string | undefined): Edit | null {
  try {
    const edit = JSON.parse(localStorage.getItem(TYPING_KEY + name) ?? "null") as (Edit & { owner?: string }) | null;
    return (edit?.owner ?? owner) === owner ? edit : null;
  } catch {
    return null;
  }
}

/** `null` clears it. */
export function writeUnsaved(name: string, owner: string | undefined, edit: object | null): void {
  try {
    if (edit) localStorage.setItem(TYPING_KEY + name, JSON.stringify({ ...edit, owner }));
    else localStorage.removeItem(TYPING_KEY + name);
  } catch {
    // The storage is full or switched off.
  }
}
