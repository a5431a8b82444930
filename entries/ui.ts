// `offizin/ui`: components and hooks.
export { CurrentPassword, PasswordForm } from "#app/features/accounts/password-form.tsx";
export { ActionButton } from "#app/features/back-office/action-button.tsx";
export { Chart } from "#app/features/back-office/chart.tsx";
export { ActiveFirst, ActiveFirstSelect, Options, useActiveFirst } from "#app/features/back-office/inactive.tsx";
export { useValue, type WidgetProps } from "#app/features/back-office/item-form/context.ts";
export { Grouped } from "#app/features/back-office/item-form/labelled.tsx";
export { ListFilters, optionsOf } from "#app/features/back-office/list-filters.tsx";
export { QrCode } from "#app/features/back-office/qr-code.tsx";
export { Badge, Facts, Panel, Places, Screen } from "#app/features/back-office/screen.tsx";
export { Table, useChangedQuery } from "#app/features/back-office/table.tsx";
export type { PanelsByType } from "#app/features/back-office/type-panels.tsx";
export { useReloadOnConflict } from "#app/features/back-office/use-reload-on-conflict.ts";
export { shownAccounts } from "#app/features/editing/api.ts";
export { ChoiceBox } from "#app/features/editing/choice-box.tsx";
export { Colleagues } from "#app/features/editing/colleagues.tsx";
export { EditableItem, Field, FieldButton } from "#app/features/editing/controls.tsx";
export { Difference } from "#app/features/editing/difference.tsx";
export { FailureNote } from "#app/features/editing/failure-note.tsx";
export { MediaDialog } from "#app/features/editing/media-dialog.tsx";
export { SidePanel } from "#app/features/editing/side-panel.tsx";
export { TextEditor } from "#app/features/editing/text-editor.tsx";
export { useAnswer } from "#app/features/editing/use-answer.ts";
export { useChoices } from "#app/features/editing/use-choices.ts";
export { useFailureText } from "#app/features/editing/use-in-place.ts";
export { Checkbox, FileInput, Input, Radios, Select, TextArea } from "#app/features/forms/fields.tsx";
export type { FormState } from "#app/features/forms/form-state.ts";
export { Form, Honeypot, Submit, useFormState } from "#app/features/forms/form.tsx";
export { LeaveWarning } from "#app/features/forms/leave-warning.tsx";
export { LinkPage } from "#app/features/forms/link-page.tsx";
export {
  AddressFields,
  Country,
  DetailFields,
  Email,
  MandatoryNote,
  NameFields,
  NewPassword,
  Profession,
  Proof,
  Salutation,
  Terms,
} from "#app/features/forms/person-fields.tsx";
export { useForm } from "#app/features/forms/use-form.ts";
export { useIslandForm } from "#app/features/forms/use-island-form.ts";
export { shapes, type SketchShape } from "#app/features/page-building/shapes.ts";
export { Line } from "#app/features/sections/blocks.tsx";
export { SectionLead } from "#app/features/sections/lead.tsx";
export { ExportButtons } from "#app/features/spreadsheets/export-buttons.tsx";
export { ImportScreen, LocaleChoice } from "#app/features/spreadsheets/import-screen.tsx";
export type { CardsByType } from "#app/features/stories/cards.ts";
export { FieldSections, FieldValue, ItemPage } from "#app/features/stories/shown-fields.tsx";
export { StoryCards } from "#app/features/stories/story-cards.tsx";
export { STATES } from "#app/features/translation/field.tsx";
export { ItemTranslation, type Waiting } from "#app/features/translation/item-translation.tsx";
export { default as VideoPlayer } from "#app/features/video/player.tsx";
export { island } from "#app/islands/island.tsx";
export { keepTyping } from "#app/routing/keep-typing.ts";
export { AddMessages, useT } from "#app/routing/messages.tsx";
export { ACCOUNTS_FIELD, type Outcome, RELEASE_FIELD } from "#app/routing/outcome.ts";
export { postForJson } from "#app/routing/post.ts";
export { RootContext, useHydrated, useLocale, usePathTo, usePlace, useRootData } from "#app/routing/root-data.ts";
export { ServedContext } from "#app/routing/served.ts";
export { Dialog } from "#app/ui/dialog.tsx";
export { Done } from "#app/ui/done.tsx";
export { fileSize } from "#app/ui/file-size.ts";
export { Icon } from "#app/ui/icons.tsx";
export { Image } from "#app/ui/image.tsx";
export { InlineScript } from "#app/ui/inline-script.tsx";
export { AnyLink, Link, PageLink } from "#app/ui/link.tsx";
export { OptionalLink } from "#app/ui/optional-link.tsx";
export { Pager } from "#app/ui/pager.tsx";
export { Prose } from "#app/ui/prose.tsx";
export { Breadcrumb, JsonLd, Seo, ShownElsewhere } from "#app/ui/seo.tsx";
export { Sheet } from "#app/ui/sheet.tsx";
export { Slot } from "#app/ui/slot.tsx";
export { themed } from "#app/ui/themed.tsx";
export { Time } from "#app/ui/time.tsx";
export { useFollowing } from "#app/ui/use-following.ts";
