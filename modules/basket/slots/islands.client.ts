export default { order: () => import("../ui/order-form.tsx"), cart: () => import("../ui/cart.tsx") };
