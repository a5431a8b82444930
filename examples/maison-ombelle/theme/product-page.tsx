import type { ProductDetails } from "offizin/modules/catalogue/theme.ts";
import type { Replacing } from "offizin/theme";
import { Field, FieldSections, Image, Prose } from "offizin/ui";

/** Replaces ours. Offizin puts warnings above it, and the market's notices below. */
export default function ProductPage({ product }: Replacing<{ product: ProductDetails }>) {
  const { name, header, image, texts, packs } = product;
  return (
    <article className="vitrine">
      <Image picture={image} sizes="50vw" first />
      <div>
        <Field name="name">
          <h1>{name}</h1>
        </Field>
        <Field name="header">
          <p className="lead">{header}</p>
        </Field>
        <Field name="description">{texts.description && <Prose {...texts.description} />}</Field>
        <FieldSections of={product.fields} />
        {packs.map(({ size, unit, priceLabel }) => (
          <p key={size} className="contenance">
            {size} {unit} <strong>{priceLabel}</strong>
          </p>
        ))}
      </div>
    </article>
  );
}
