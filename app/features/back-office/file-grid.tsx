import { FileText } from "lucide-react";
import { useT } from "#app/routing/messages.tsx";
import { Link } from "#app/ui/link.tsx";
import { stateLabel } from "#domain/content/publication.ts";
import type { ListRow } from "#worker/services/content/lists.ts";
import { Badge } from "./screen.tsx";
import { ListPager, type TableColumn } from "./table.tsx";

interface Props {
  rows: ListRow[];
  total: number;
  /** The ticks, for those who may change files. */
  selection: TableColumn<ListRow> | undefined;
}

/** One page of the media library. */
export function FileGrid({ rows, total, selection }: Props) {
  const t = useT();
  return (
    <>
      <div className="select-all">{selection?.label}</div>
      <ul className="gallery file-grid">
        {rows.map((row) => (
          <li key={row.id}>
            {selection?.cell(row)}
            <Link href={row.href}>
              <span className="frame">
                {row.thumbnail ? <img src={row.thumbnail} alt="" loading="lazy" /> : <FileText aria-hidden />}
              </span>
              {row.title}
            </Link>
            <span className="small">{[row.cells.folder, row.cells.keywords].flat().join(" · ")}</span>
            {row.cells.audience?.[0] !== "public" && (
              <strong className="closed-file">{t("editing.professionalsOnly")}</strong>
            )}
            {row.state !== "published" && <Badge state={row.state}>{t(stateLabel(row.state, false))}</Badge>}
          </li>
        ))}
      </ul>
      <ListPager total={total} />
    </>
  );
}
