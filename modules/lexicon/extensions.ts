import { extendType, routePath } from "offizin";

export const ingredient = extendType({ fields: {}, address: (id) => routePath("ingredient", { id }) });
