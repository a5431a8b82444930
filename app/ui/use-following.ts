import { useRef } from "react";

/** A ref for a field that shows part of the address. Going back changes it, and it keeps the focus. */
export function useFollowing(value: string): (field: { value: string } | null) => void {
  const shown = useRef(value);
  return (field) => {
    if (field && shown.current !== value && field.value.trim() !== value) field.value = value;
    if (field) shown.current = value;
  };
}
