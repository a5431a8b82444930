export default { contact: () => import("../ui/section.tsx") };
