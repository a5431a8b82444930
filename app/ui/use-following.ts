import { useRef } from "react";
import { NavigationType, useNavigationType } from "react-router";

/** A ref for a field that shows part of the address. It follows the address, except while someone types on in it. */
export function useFollowing(value: string): (field: HTMLInputElement | HTMLSelectElement | null) => void {
  const shown = useRef(value);
  const wentBack = useNavigationType() === NavigationType.Pop;
  return (field) => {
    if (!field || shown.current === value) return;
    shown.current = value;
    if (wentBack || field !== document.activeElement) field.value = value;
  };
}
