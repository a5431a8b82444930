export default { search: () => import("../ui/search-form.tsx") };
