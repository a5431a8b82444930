export default { cart: () => import("../ui/cart.tsx") };
