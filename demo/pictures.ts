import { mediaLink } from "#domain/pictures.ts";
import { digest } from "#worker/platform/secrets.ts";
import { type Change, unchecked } from "#worker/services/content/plan.ts";

const PICTURE = /"(\/demo\/(\w+)\/([\w-]+\.svg))"/g;

const FOLDERS: Record<string, string> = {
  ingredients: "Pflanzen",
  products: "Produkte",
  scenes: "Szenen",
  people: "Menschen",
};

/** Puts each drawing that the demo uses into the media library, and points its users there. The drawings stay static files. */
export function withPicturesInLibrary(changes: Change[]): Change[] {
  const files = new Map<string, Change>();
  const users = changes.map((change) => {
    const json = JSON.stringify(change.data).replace(
      PICTURE,
      (_, builtIn: string, folder: string, fileName: string) => {
        const id = digest(builtIn).slice(0, 20);
        const rights = { credit: "Offizin-Demo", source: "Von einem Sprachmodell gezeichnet" };
        const data = {
          fileName,
          folder: FOLDERS[folder],
          builtIn,
          blob: id,
          kind: "image",
          mime: "image/svg+xml",
          ...rights,
        };
        files.set(id, { type: "media", id, action: "publish", data: unchecked(data) });
        return `"${mediaLink(id)}"`;
      },
    );
    return { ...change, data: unchecked(JSON.parse(json)) };
  });
  return [...users, ...files.values()];
}
