// `offizin/browser`: for scripts that work without React.
export { report } from "#app/features/consent/report.client.ts";
export { showFailure } from "#app/features/shell/notice.client.ts";
export { openStanding, standingDialog } from "#app/features/shell/standing-dialog.client.ts";
export { find, on, onPage } from "#app/routing/page-events.client.ts";
