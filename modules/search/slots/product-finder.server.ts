export { findProducts as default } from "../services/search.ts";
