// `offizin`: pure parts that any file can use, a content type's declaration included.
export { isExternal, isSafeLink, isSitePath, localiseLink, pathOf, returnAddress } from "#domain/addresses/links.ts";
export { findRoute } from "#domain/addresses/match.ts";
export {
  byName,
  type NamedItem,
  nameIn,
  namesOf,
  NO_NAMES,
  type OwnNames,
  withFormerSlugs,
} from "#domain/addresses/names.ts";
export { oldAddressCandidates, oldAddressKey, withoutSize } from "#domain/addresses/old-addresses.ts";
export {
  fillPath,
  inLocale,
  pathInAnyLocale,
  pathTo,
  type RouteParams,
  routePath,
  toItem,
} from "#domain/addresses/paths.ts";
export { localeInPath, redirectKey } from "#domain/addresses/redirects.ts";
export {
  byId,
  getOrInsert,
  isOneOf,
  keysOf,
  lookUp,
  mapValues,
  mergeTables,
  own,
  splitBySize,
  unique,
} from "#domain/collections.ts";
export type { Data, ItemKey, TypeName } from "#domain/content-types/index.ts";
export { blockOfText, isButton, textId } from "#domain/content-types/text.ts";
export { defineType, type Problems } from "#domain/content/declaration.ts";
export { fieldLabels } from "#domain/content/field-labels.ts";
export {
  choice,
  codes,
  type Field,
  file,
  flag,
  group,
  hidden,
  html,
  ID,
  inPanel,
  line,
  list,
  LONGEST_HTML,
  markets,
  money,
  number,
  perMarket,
  relation,
  relations,
  translated,
  type Widget,
} from "#domain/content/fields.ts";
export { nameClaims, oldAddresses, publicFields, withoutNames, withOwnNames } from "#domain/content/public-fields.ts";
export { publicationState, stateLabel } from "#domain/content/publication.ts";
export { blockId, blockIdsOf } from "#domain/content/sections.ts";
export { creditedShard, MEDIA_SHARDS, partName, shardOf } from "#domain/content/shards.ts";
export { checkReview, storyFields } from "#domain/content/story-fields.ts";
export { timeZone } from "#domain/content/time-zone.ts";
export { type Path, referencesOf, valueAt, walk, withValueAt } from "#domain/content/walk.ts";
export { countryCode } from "#domain/countries.ts";
export { DEMO_ROW } from "#domain/derived/leftovers.ts";
export { AppError, found, invalid, isConflict, notFound } from "#domain/errors.ts";
export { asRead, fold, initialOf, slugOf } from "#domain/folding.ts";
export { addressForm } from "#domain/forms/accounts.ts";
export {
  accepted,
  across,
  checkbox,
  country,
  email,
  mailbox,
  newPassword,
  oneOf,
  optionalEmail,
  optionalLine,
  optionalText,
  passwordsMatch,
  proof,
  repeatedPassword,
  requiredLine,
  requiredText,
  SALUTATIONS,
} from "#domain/forms/fields.ts";
export { SUBMISSION_FIELD } from "#domain/forms/submission.ts";
export { escapeHtml, excerpt, withUnbrokenNumbers } from "#domain/html.ts";
export { isRecord } from "#domain/is-record.ts";
export { LIMITS, MEGABYTE, tooLarge } from "#domain/limits.ts";
export {
  DEFAULT_LOCALE,
  fallbackChain,
  foreignLang,
  isLocale,
  labelOf,
  type Language,
  languageOf,
  LANGUAGES,
  languageTag,
  type Locale,
  LOCALES,
  localesOf,
  mainLocaleOf,
  type Market,
  marketOf,
  MARKETS,
  sourceOf,
  translate,
  type Translated,
} from "#domain/locales.ts";
export { durationOfMailing } from "#domain/mail-quota.ts";
export { MARKET_CONFIGS } from "#domain/markets/configured.ts";
export { HEALING_PROMISES } from "#domain/markets/healing-promises.ts";
export { MARKET_NAMES } from "#domain/markets/names.ts";
export { expandPhrases, PhraseList } from "#domain/markets/phrases.ts";
export type { Forbidden, Passage } from "#domain/markets/wording-check.ts";
export {
  type Message,
  type MessageGroup,
  type MessageId,
  msg,
  nested,
  staffLanguageOf,
  type Translator,
} from "#domain/messages.ts";
export { isLeftOut } from "#domain/module/optional-parts.ts";
export { extendType } from "#domain/module/type-extension.ts";
export { formatMoney, unitPrice } from "#domain/money.ts";
export {
  COUNTED_AHEAD,
  countLimit,
  listQuery,
  type ListQuery,
  offsetOf,
  PAGE_SIZE,
  type Paged,
  pageNumber,
  QUEUE_COUNTED,
} from "#domain/paging.ts";
export {
  type Attachment,
  DETAIL_NAMES,
  type Details,
  fullName,
  hasPostalAddress,
  localeOfCountry,
  NO_DETAILS,
  PROFESSIONAL_COLUMNS,
  PROFESSIONAL_STATES,
  type ProfessionalState,
  professionLabel,
  PROFESSIONS,
  wordsOfProfessional,
} from "#domain/people.ts";
export {
  type Account,
  approvedMarkets,
  can,
  editableLocales,
  forbidden,
  marketsWithRole,
  requirePermission,
  reviewedLocales,
  type Viewer,
} from "#domain/permissions.ts";
export {
  drawingWidths,
  hasLicenceEnded,
  imageLink,
  mediaIdOf,
  mediaLink,
  type Picture,
  renditionOf,
  thumbnailOf,
} from "#domain/pictures.ts";
export { digitsOfCodesIn, type PostalQuery, readPostalQuery, repairedPostalCode } from "#domain/postal-codes.ts";
export { consentIn } from "#domain/preferences.ts";
export { isSame } from "#domain/releases/merge.ts";
export { isWaiting, type ReleaseState } from "#domain/releases/release.ts";
export { retrying } from "#domain/retry.ts";
export {
  CONTROL_BREAK,
  hasOddSigns,
  HIDDEN_TEXT,
  nestsDeeply,
  type Note,
  seenHtml,
  withoutControls,
} from "#domain/rich-text/as-seen.ts";
export { lostWords } from "#domain/rich-text/check.ts";
export { toOurHtml } from "#domain/rich-text/our-html.ts";
export { plainText, validText } from "#domain/rich-text/plain-text.ts";
export { asLine, asLines } from "#domain/rich-text/plain.ts";
export { readingOf } from "#domain/rich-text/reading.ts";
export type { WrittenPassage } from "#domain/search/passages.ts";
export { Phrase, type Span, tokensOf } from "#domain/search/phrase.ts";
export { guessesAt, LONG_WORD, swapsOf } from "#domain/search/typos.ts";
export { backwards, WORD, wordsIn, wordsToFind } from "#domain/search/words.ts";
export { respell } from "#domain/spelling.ts";
export { isCutNumber, isRespelling, type Parsed, readCents, readDay } from "#domain/spreadsheets/cells.ts";
export { labelKey, Labels } from "#domain/spreadsheets/labels.ts";
export { tagKey, tagsIn } from "#domain/tags.ts";
export { DAY, dayIn, dayOf, HOUR, MINUTE, SECOND, timestampOf, wallClock } from "#domain/time.ts";
export {
  confirmationOf,
  type Directions,
  isHiddenIn,
  isMarked,
  outdatedLocales,
} from "#domain/translation/directions.ts";
export type { TranslatedField } from "#domain/translation/fields.ts";
export { marksOf, STALE_MARKS } from "#domain/translation/marks.ts";
export type { Pair } from "#domain/translation/memory.ts";
export { differingNumbers } from "#domain/translation/numbers.ts";
export {
  brokenCode,
  type Piece,
  readTyped,
  segmented,
  typed,
  withCodesOf,
  wordCount,
  wordsOfPieces,
} from "#domain/translation/segments.ts";
export type { MarketView } from "#domain/translation/shown.ts";
export type { TranslationState } from "#domain/translation/staleness.ts";
export { fieldProblems, validate } from "#domain/validation.ts";
export { embedAddress } from "#domain/video-embed.ts";
export { admits, type Audience } from "#domain/view/audience.ts";
export type { SectionView, TextBlock } from "#domain/view/compose.ts";
export { countriesFor } from "#domain/view/countries.ts";
export { marketHas } from "#domain/view/directory.ts";
export { fileOf, type FileView, pictureOf, richText } from "#domain/view/media.ts";
export { type PageOutline, type Section, viewEditorial } from "#domain/view/pages.ts";
export { faqData, type SeoView, viewSeo } from "#domain/view/seo.ts";
export type { ItemView, ShownField, ShownFields } from "#domain/view/shown-fields.ts";
export type { SiteBase, SiteView } from "#domain/view/site.ts";
export type { Item, ViewInput } from "#domain/view/snapshot.ts";
export type { Story, StoryCard } from "#domain/view/stories.ts";
export {
  dayLabel,
  type LocalisedText,
  localisedText,
  marketSource,
  marketText,
  type Named,
  newestFirst,
  sortedByName,
  timeLabel,
} from "#domain/view/text.ts";
export { errorInWords } from "#domain/errors.ts";
