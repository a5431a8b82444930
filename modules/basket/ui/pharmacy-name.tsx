import type { Picture } from "offizin";
import { Image } from "offizin/ui";

export function PharmacyName({ name, logo }: { name: string; logo: Picture | null }) {
  return (
    <>
      <Image picture={logo} sizes="6rem" decorative className="pharmacy-logo" />
      {name}
    </>
  );
}
