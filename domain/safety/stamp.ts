/** Changes whenever one of these notices does, or another comes. */
export const noticeStamp = (notices: readonly { id: string; revision: number }[]): string =>
  notices.map(({ id, revision }) => `${id}@${revision}`).join(" ");
