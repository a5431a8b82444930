import { Fragment } from "react";
import { useT } from "#app/routing/messages.tsx";
import type { FieldDifference } from "#domain/content/differences.ts";
import type { MediaKind } from "#domain/content/fields.ts";
import { cropOf, cropStyle, mediaIdOf, thumbnailOf } from "#domain/pictures.ts";
import { Difference } from "./difference.tsx";

/** Of the library's files, by id. */
export type FileFacts = Record<string, { fileName: string; kind: MediaKind } | undefined>;

function Files({ links, facts }: { links: string; facts: FileFacts }) {
  return (
    <div className="difference">
      {links
        .split("\n")
        .filter(Boolean)
        .map((link, index) => {
          const {
            fileName = link.split("/").at(-1),
            kind = /\.(pdf|mp4|webm|woff2)$/.test(link) ? "document" : "image",
          } = facts[mediaIdOf(link) ?? ""] ?? {};
          const crop = cropOf(link);
          return (
            <a key={index} className="compared-file" href={link} target="_blank">
              {kind === "image" && (
                <img src={thumbnailOf(link)} alt="" loading="lazy" style={crop && cropStyle(crop)} />
              )}
              {fileName}
            </a>
          );
        })}
    </div>
  );
}

export function SideBySide({
  of,
  headings,
  files,
}: {
  of: FieldDifference[];
  headings: [string, string];
  files?: FileFacts;
}) {
  return (
    <div className="before-after">
      {headings.map((heading) => (
        <p key={heading} className="eyebrow">
          {heading}
        </p>
      ))}
      {of.map(({ label, isFile, ...values }, index) => (
        <Fragment key={index}>
          <p className="small">{label}</p>
          {(["before", "after"] as const).map((side) =>
            files && isFile ? (
              <Files key={side} links={values[side]} facts={files} />
            ) : (
              <Difference key={side} {...values} side={side} />
            ),
          )}
        </Fragment>
      ))}
    </div>
  );
}

/** Two versions of the same fields, each to be read by itself. */
export function Conflict({ of }: { of: FieldDifference[] }) {
  const t = useT();
  return <SideBySide of={of} headings={[t("editing.theirVersion"), t("editing.myVersion")]} />;
}
