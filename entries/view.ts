// `offizin/view`: pure parts that know all of the site's content types. A type's own declaration cannot use them.
export { findPage, joinSegments, ownSegments, sharedSegments } from "#domain/addresses/directory.ts";
export { footerRoutes, linksInGroup } from "#domain/addresses/menus.ts";
export { resolveAddress } from "#domain/addresses/resolve.ts";
export { contentType, defaultsOf, keyOf, ofType, readPermission, TYPE_NAMES } from "#domain/content-types/index.ts";
export { parseRevision } from "#domain/content/revisions.ts";
export { createPath, editPath, marketsOf, NEW_ITEM, ownTitle, siteAddress } from "#domain/content/screens.ts";
export { INDEX } from "#domain/derived/index-keys.ts";
export { checkWording, typesForWordingCheck } from "#domain/markets/wording-check.ts";
export { defineView } from "#domain/module/view.ts";
export { marketsReading, passagesIn, withReplaced } from "#domain/search/passages.ts";
export { withTranslations } from "#domain/translation/changes.ts";
export { directionsOf, isTranslatedAsItem, translatedFields } from "#domain/translation/fields.ts";
export { markOf, staleTranslations, stateOf } from "#domain/translation/staleness.ts";
export { findNamed } from "#domain/view/links.ts";
export { menuLinks } from "#domain/view/navigation.ts";
export { viewFields, wordsOfFields } from "#domain/view/shown-fields.ts";
export { Snapshot } from "#domain/view/snapshot.ts";
