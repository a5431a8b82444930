export default { signUp: () => import("../ui/section.tsx") };
