import type { Picture } from "offizin";
import { FieldButton, Image, useT } from "offizin/ui";
import { Fragment } from "react";

/** A product's pictures. Radio buttons choose the large one, which needs no script. */
export function ProductPictures({ pictures }: { pictures: Picture[] }) {
  const t = useT();
  const large = (picture: Picture | undefined, index: number) => (
    <div className="frame plate">
      <Image picture={picture} first={index === 0} />
      <FieldButton name={["image", "morePictures"]} />
    </div>
  );
  if (pictures.length < 2) return large(pictures[0], 0);
  return (
    <fieldset className="product-pictures" aria-label={t("product.pictures")}>
      {pictures.map((picture, index) => (
        <Fragment key={index}>
          <label className="frame">
            <input
              type="radio"
              name="picture"
              defaultChecked={index === 0}
              aria-label={t("product.pictureNumber", { number: index + 1 })}
            />
            <Image picture={picture} sizes="5rem" decorative />
          </label>
          {large(picture, index)}
        </Fragment>
      ))}
    </fieldset>
  );
}
