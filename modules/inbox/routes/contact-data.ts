// For the contact form as a section of any page.
export { action, loader } from "./contact.tsx";
