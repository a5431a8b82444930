export { trackingLink } from "./domain/tracking-link.ts";
