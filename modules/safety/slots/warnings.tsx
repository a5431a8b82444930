export { SafetyNotices as default } from "../ui/notices.tsx";
