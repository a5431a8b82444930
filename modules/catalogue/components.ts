// For the modules that need this one.
export { Notices, splitNotices } from "./ui/notices.tsx";
export { usePackLabel } from "./ui/pack-label.ts";
export { Plates } from "./ui/plates.tsx";
export { Price } from "./ui/price.tsx";
export { ProductGrid } from "./ui/product-grid.tsx";
export { WarningMark } from "./ui/warning-mark.tsx";
export { Warnings } from "./ui/warnings.tsx";
