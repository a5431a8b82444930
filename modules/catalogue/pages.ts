import { findRoute, own, routePath } from "offizin";
import { definePages } from "offizin/server";
import { findNamed } from "offizin/view";

export default definePages({
  nearest({ site, from, segments, t }) {
    const remedies = (label: string, form?: string) => ({ label, path: routePath("catalogue", { query: { form } }) });
    if (findRoute(segments)?.item !== "product")
      return from.ailmentPages.includes(own(from.pages, segments.join("/"))?.id ?? "")
        ? [remedies(t("catalogue.title"))]
        : [];
    const product = own(from.products, findNamed(from, "product", segments[1] ?? "")?.id ?? "");
    const form = product?.status === "goods" ? undefined : own(site.forms, product?.form ?? "");
    return [
      ...(form ? [remedies(form.name, form.id)] : []),
      { label: t("catalogue.indexTitle"), path: routePath("product-index") },
    ];
  },
});
