/** The one row that says which content is current. */
export interface Version {
  /** Replaced whenever published content changes. Finished pages are cached under it. */
  id: string;
  nextChangeAt: number | null;
  /** By part of the content, replaced when that part changes. A part without one has no items. Bundles are cached under these. */
  stamps: Record<string, string>;
}

export const VERSION_QUERY = "select version as id, next_change_at as nextChangeAt, stamps from content_version";

/** Among the stamps, the format of the derived rows that are known to be complete. */
export const FORMAT_STAMP = "derived-format";

export function parseVersion(row: unknown): Version {
  const {
    id = "",
    nextChangeAt = null,
    stamps = null,
  } = (row ?? {}) as Partial<Omit<Version, "stamps"> & { stamps: string | null }>;
  return { id, nextChangeAt, stamps: JSON.parse(stamps ?? "{}") as Version["stamps"] };
}

export const hasDueRelease = ({ nextChangeAt }: Version): boolean =>
  nextChangeAt !== null && nextChangeAt <= Date.now();

/** Rows of another format still serve, so no Worker rebuilds what another has built. The `offizin` command renews them. */
export const lacksDerivedRows = ({ stamps }: Version): boolean => stamps[FORMAT_STAMP] === undefined;
