// `offizin/server`: for services, loaders and actions. The build fails if any of it would reach the browser.
export { storedPage } from "#app/routing/editorial.server.ts";
export {
  act,
  askGuestForName,
  attachment,
  byIntent,
  load,
  type PageRequest,
  parseJson,
} from "#app/routing/handlers.server.ts";
export { type ImportOptions, runImport, sheetDownload } from "#app/routing/sheets.server.ts";
export { scopeOf } from "#domain/search/documents.ts";
export { isShownIn } from "#domain/translation/shown.ts";
export { composePage, textBlock, wordsOf } from "#domain/view/compose.ts";
export { isShown, isWithinPublished, viewCard, viewStory, withCards } from "#domain/view/stories.ts";
export { messagesFor, staffMessagesFor, translatorFor } from "#messages/index.ts";
export { DONE, done, endpoint, inLanguage, inRelease, localesFor } from "#worker/api/endpoint.ts";
export { inLanguageAsked, pictureAnswer, PUBLIC_READ, storyAnswer, textAnswer } from "#worker/api/reading.ts";
export { pageContext } from "#worker/edge/context.ts";
export { setSessionCookie } from "#worker/edge/session.ts";
export { modulePages, noteVisitorAction } from "#worker/module/loading.ts";
export { definePages, type Findable, type Shell } from "#worker/module/pages.ts";
export {
  defineServer,
  type Feed,
  type LinkedDocument,
  type PanelData,
  type PersonalData,
} from "#worker/module/server.ts";
export {
  type AuditMark,
  blocksChangedSince,
  possiblePages,
  readAuditMark,
} from "#worker/platform/content/changed-blocks.ts";
export { commitStatements } from "#worker/platform/content/commits.ts";
export { readSignOff, readVersion } from "#worker/platform/content/current.ts";
export {
  findItem,
  itemOf,
  itemsByKey,
  knownRevisions,
  publishedData,
  revisionsByKey,
  statesByKey,
  type StoredItem,
  summaryAt,
} from "#worker/platform/content/items.ts";
export { isOwnImport, lastChanges } from "#worker/platform/content/last-changes.ts";
export { hasWords, listedItems, underKey } from "#worker/platform/content/listed.ts";
export { type LoadedItem, loadItem, loadItems } from "#worker/platform/content/loaded.ts";
export {
  asIn,
  ContentQueries,
  readSnapshot,
  type RevisionChoice,
  timeZoneOf,
} from "#worker/platform/content/queries.ts";
export { type Bundle, ContentReader } from "#worker/platform/content/reader.ts";
export { findWaitingRelease } from "#worker/platform/content/releases.ts";
export { itemBundle, itemsWithMedia, readPublicFile } from "#worker/platform/content/site-bundles.ts";
export {
  inOrder,
  isWithinShown,
  type Listing,
  type Position,
  readCards,
  type Slice,
  storiesAbove,
  storySlice,
  usedByStories,
} from "#worker/platform/content/stories.ts";
export { withinPatience } from "#worker/platform/content/version-clock.ts";
export type { Version } from "#worker/platform/content/version.ts";
export {
  atomically,
  containsWords,
  countUpTo,
  database,
  inPages,
  isCollision,
  jsonColumns,
  jsonList,
  jsonPairs,
  jsonTables,
  requireThat,
  rowsOf,
  type Statement,
} from "#worker/platform/database.ts";
export type { Env } from "#worker/platform/env.ts";
export { mediaKey, originalKey, scaledKey, withFiles } from "#worker/platform/files.ts";
export { type Findings, noteHealth, readHealth } from "#worker/platform/health.ts";
export { asJpeg, storedPicture } from "#worker/platform/images.ts";
export { logFailure } from "#worker/platform/log.ts";
export { readMailQuota } from "#worker/platform/mail-quota.ts";
export {
  cancelMailings,
  enqueueMailing,
  IS_UNSENT,
  isMailingOf,
  mailingName,
  unmailed,
} from "#worker/platform/mailings.ts";
export { NEVER } from "#worker/platform/outbox.ts";
export { lostPeriods } from "#worker/platform/restores.ts";
export {
  COUNTRY,
  guests,
  IS_LISTED,
  LAST_NAME,
  POSTAL_CODE,
  professionals,
  REVIEW_ORDER,
  staff,
  type TokenPurposes,
  tokens,
} from "#worker/platform/schema/accounts.ts";
export { revisions } from "#worker/platform/schema/content.ts";
export { digest, hashPassword, randomId, randomToken, verifyPassword } from "#worker/platform/secrets.ts";
export { textStream } from "#worker/platform/streams.ts";
export { countUse, grantOf, invitationFor, newMember } from "#worker/services/accounts/invitations.ts";
export { change as changePassword, confirmPassword } from "#worker/services/accounts/passwords.ts";
export {
  BROWSER_LIFETIME,
  endSessionsOf,
  namesSuspended,
  openSession,
  type Session,
  SESSION_LIFETIME,
  viewerOf,
} from "#worker/services/accounts/sessions.ts";
export { activeStaff, withRole } from "#worker/services/accounts/team.ts";
export {
  findToken,
  issueToken,
  linkGone,
  requireToken,
  revokeTokens,
  spendToken,
} from "#worker/services/accounts/tokens.ts";
export { withLinks } from "#worker/services/addresses/links.ts";
export { addressIn } from "#worker/services/addresses/other-locales.ts";
export { visitOf } from "#worker/services/addresses/visit.ts";
export type { Publication } from "#worker/services/content/after-publishing.ts";
export { readAsKnown } from "#worker/services/content/borrowed.ts";
export type { Choice } from "#worker/services/content/choices.ts";
export { directCommit } from "#worker/services/content/commit-of.ts";
export { editIntoRelease, editMany, startOfBulkEdit } from "#worker/services/content/edit-many.ts";
export {
  type Change,
  type Input,
  isPublishing,
  type Plan,
  planChange,
  unchecked,
} from "#worker/services/content/plan.ts";
export { mayWrite, planChanges } from "#worker/services/content/planning.ts";
export type { Shown } from "#worker/services/content/previews.ts";
export { startOf } from "#worker/services/content/reconcile.ts";
export { blockDescriber, type ItemLink, linkTo, titleFor } from "#worker/services/content/titles.ts";
export { placesOf } from "#worker/services/content/usage.ts";
export { changesSomething, commitPlans, write, writeAll } from "#worker/services/content/write.ts";
export {
  type AppContext,
  asWritten,
  authorOf,
  requireAsShown,
  siteLink,
  systemContext,
  tokenOfSubmission,
} from "#worker/services/context.ts";
export {
  fillsHoneypot,
  guardAgainstFloods,
  guardRecipient,
  guardReportsAgainstFloods,
  idFrom,
  submissionId,
} from "#worker/services/guards.ts";
export type { Added, Known, Unit } from "#worker/services/imports/input.ts";
export { listRows } from "#worker/services/listing.ts";
export {
  composeMails,
  forgetCauses,
  type Mail,
  notifyStaff,
  queueMail,
  readMailSettings,
  wasQueued,
} from "#worker/services/mail/compose.ts";
export { storeAndSend } from "#worker/services/mail/delivery.ts";
export { deliverInBackground, sendNow } from "#worker/services/mail/outbox.ts";
export {
  type CheckedProof,
  checkProof,
  queueFilesForDeletion,
  serveAttachment,
  storeProof,
} from "#worker/services/media/attachments.ts";
export { secondsOfLicence } from "#worker/services/media/serving.ts";
export { auditEntry } from "#worker/services/office/audit-entry.ts";
export { countedTodo, type Queue, type Task, TASKS_SHOWN } from "#worker/services/office/todos.ts";
export { asFile, collect, eraseAll, without } from "#worker/services/personal-data/held.ts";
export { qrCodeOf } from "#worker/services/qr-code.ts";
export { checkSoon } from "#worker/services/releases/check.ts";
export { comment, create } from "#worker/services/releases/editing.ts";
export { waitingRelease } from "#worker/services/releases/lists.ts";
export { approvalsNeeded } from "#worker/services/releases/reach.ts";
export { readSettings } from "#worker/services/settings.ts";
export {
  fromEachSite,
  inTurn,
  readBundle,
  readProfessionalSite,
  readPublicSite,
  readSite,
  spelled,
} from "#worker/services/site.ts";
export { refuseFile, requireReadable } from "#worker/services/spreadsheets/csv.ts";
export { type ExportChoice, PEOPLE_A_BATCH, writeSheet } from "#worker/services/spreadsheets/export.ts";
export { type FileNames, fileNames } from "#worker/services/spreadsheets/file-names.ts";
export {
  type ProfessionalLabels,
  professionalLabels,
  professionalLayout,
} from "#worker/services/spreadsheets/professional-words.ts";
export {
  type ChangedValue,
  headersOf,
  type Imported,
  type Layout,
  mayApply,
  readSheet,
  rememberMappings,
  type RowResult,
  type SheetRow,
  type Upload,
} from "#worker/services/spreadsheets/sheet.ts";
export { workbookGrids } from "#worker/services/spreadsheets/workbook-reader.ts";
export { WORKBOOK_TYPE, workbookPieces } from "#worker/services/spreadsheets/workbook-writer.ts";
export { type ExchangedField, fieldsOfItem, fieldsOfText } from "#worker/services/translation/fields.ts";
export { open as openTranslation } from "#worker/services/translation/item-form.ts";
export { loadTranslationMemory } from "#worker/services/translation/memory.ts";
export {
  isInScope,
  marketView,
  requireTarget,
  requireTranslator,
  translatable,
  usedInMarket,
} from "#worker/services/translation/scope.ts";
export { keyOfText, openTexts, placeOf, type TextPair, textPairs } from "#worker/services/translation/texts.ts";
export { type WaitingTranslation, waitingTranslations } from "#worker/services/translation/waiting.ts";
export { type ApiRequest } from "#worker/api/endpoint.ts";
export { explainFailure } from "#worker/platform/database.ts";
export { logFailedRequest } from "#worker/platform/log.ts";
export { type Endpoint } from "#worker/api/endpoint.ts";
export { allEndpoints } from "#worker/api/index.ts";
