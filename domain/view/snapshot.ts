import { getOrInsert } from "../collections.ts";
import { type Data, defaultsOf, type ItemKey, keyOf, type TypeName } from "../content-types/index.ts";
import type { Locale } from "../locales.ts";
import type { Audience } from "./audience.ts";

export interface Item<Name extends TypeName = TypeName> {
  type: Name;
  id: string;
  revision: number;
  data: Data<Name>;
}

export interface PageBlocks {
  id: string;
  blocks: string[];
}

/** The content at one time: as published, with drafts laid over it, or as it was on an earlier day. */
export class Snapshot {
  readonly #byType: Map<TypeName, Map<string, Item>>;
  readonly #defaults = new Map<string, Data>();
  /** Pages of every state, since the blocks of a page that is not shown must stay hidden too. */
  readonly pageIds: ReadonlySet<string>;
  /** Every block that a section of any revision has had. */
  readonly sectionBlocks: ReadonlySet<string>;
  readonly #pages: readonly PageBlocks[];

  constructor(items: readonly Item[], pages: readonly PageBlocks[] = []) {
    const groups = Map.groupBy(items, (item) => item.type);
    this.#byType = new Map([...groups].map(([type, group]) => [type, new Map(group.map((item) => [item.id, item]))]));
    this.pageIds = new Set([...pages, ...this.all("page")].map(({ id }) => id));
    this.sectionBlocks = new Set(pages.flatMap(({ blocks }) => blocks));
    this.#pages = pages;
  }

  /** The same content without some items, and with others. */
  changed(removed: readonly ItemKey[], added: readonly Item[] = [], pages: readonly PageBlocks[] = []): Snapshot {
    const gone = new Set(removed.map(keyOf));
    const staying = [...this.#byType.keys()].flatMap((type) => this.all(type)).filter((item) => !gone.has(keyOf(item)));
    return new Snapshot([...staying, ...added], [...this.#pages, ...pages]);
  }

  all<Name extends TypeName>(type: Name): Item<Name>[] {
    return [...(this.#byType.get(type)?.values() ?? [])] as Item<Name>[];
  }

  find<Name extends TypeName>(type: Name, id: string): Item<Name> | undefined {
    return this.#byType.get(type)?.get(id) as Item<Name> | undefined;
  }

  /** A fixed item: as saved, or else its defaults. */
  setting<Name extends TypeName>(type: Name, id: string = type): Data<Name> {
    const saved = this.find(type, id)?.data;
    return saved ?? (getOrInsert(this.#defaults, keyOf({ type, id }), () => defaultsOf(type, id)) as Data<Name>);
  }
}

/** Everything that a view is a function of. */
export interface ViewInput {
  content: Snapshot;
  locale: Locale;
  audience: Audience;
}
