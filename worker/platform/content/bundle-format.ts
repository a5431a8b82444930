import fingerprint from "#site/fingerprint.json" with { type: "json" };

/** Part of every key, with the hash of the site's configuration. Raise the number whenever the shape of a bundle changes. */
export const BUNDLE_FORMAT = `9-${fingerprint.views}`;
