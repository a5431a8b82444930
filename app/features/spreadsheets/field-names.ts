/** Starts the names of the fields that say which column a header stands for. */
export const MAPPING_FIELD = "column-";

/** Starts the names of the fields that say whether the file's value or the site's is to hold. */
export const SIDE_FIELD = "side-";
