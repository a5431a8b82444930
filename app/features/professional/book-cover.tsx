import type { StoryCard } from "../../../worker/domain/view/stories.ts";
import { Image } from "../../ui/image.tsx";

export function BookCover({ image }: Pick<StoryCard, "image">) {
  return (
    <div className="frame plate book-cover">
      <Image picture={image} sizes="16rem" decorative />
    </div>
  );
}
