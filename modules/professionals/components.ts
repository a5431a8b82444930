// For the modules that need this one.
export { AreaTitle } from "./ui/parts.tsx";
