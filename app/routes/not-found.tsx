import { notFound } from "#domain/errors.ts";
import { load } from "../routing/handlers.server.ts";

export const loader = load(() => {
  throw notFound();
});

export default function NotFound() {
  return null;
}
