import { Image } from "#app/ui/image.tsx";
import type { StoryCard } from "#domain/view/stories.ts";

export function BookCover({ image }: Pick<StoryCard, "image">) {
  return (
    <div className="frame plate book-cover">
      <Image picture={image} sizes="16rem" decorative />
    </div>
  );
}
