import { unique } from "offizin";
import { useT } from "offizin/ui";

/** What the market's rules attach to these products, each notice once. */
export function Notices({ of }: { of: readonly { notices: string[] }[] }) {
  const t = useT();
  const notices = unique(of.flatMap((product) => product.notices));
  if (notices.length === 0) return null;
  return (
    <ul className="notices" aria-label={t("shell.notices")}>
      {notices.map((notice) => (
        <li key={notice}>{notice}</li>
      ))}
    </ul>
  );
}

/** In a list, a notice that only some of the medicines carry stands with each of those. The others stand under the list. */
export function splitNotices(products: readonly { notices: string[] }[]) {
  const medicines = products.filter(({ notices }) => notices.length > 0);
  const isShared = (notice: string) => medicines.every(({ notices }) => notices.includes(notice));
  const shared = (medicines[0]?.notices ?? []).filter(isShared);
  return {
    shared: [{ notices: shared }],
    ownOf: (product: { notices: string[] }) => product.notices.filter((notice) => !shared.includes(notice)),
  };
}
