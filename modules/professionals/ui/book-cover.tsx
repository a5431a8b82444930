import type { StoryCard } from "offizin";
import { Image } from "offizin/ui";

export function BookCover({ image }: Pick<StoryCard, "image">) {
  return (
    <div className="frame plate book-cover">
      <Image picture={image} sizes="16rem" decorative />
    </div>
  );
}
