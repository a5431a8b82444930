// `offizin/browser`: for scripts that work without React.
export { report } from "#app/features/consent/report.client.ts";
export { showFailure, showScriptFailure } from "#app/features/shell/notice.client.ts";
export { openReady, readyDialog } from "#app/features/shell/ready-dialog.client.ts";
export { find, on, onMarkup, onPage, startWhere } from "#app/routing/page-events.client.ts";
