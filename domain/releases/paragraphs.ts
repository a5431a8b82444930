import { diff3Merge } from "node-diff3";

/** Comparing takes time that grows with the square of this. */
const MOST_PARAGRAPHS = 2000;

const TAG = /<(\/?)(\w+)[^>]*>/g;
const BLOCKS = /^(p|h[1-6]|ul|ol|table|blockquote|figure|div|pre)$/;

/** The outermost blocks of sanitised rich text. A list or a table is one. */
function paragraphsOf(html: string): string[] {
  const paragraphs: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: tag, 1: closes, 2: name = "", index } of html.matchAll(TAG)) {
    if (!BLOCKS.test(name)) continue;
    depth += closes ? -1 : 1;
    if (depth > 0) continue;
    paragraphs.push(html.slice(start, index + tag.length));
    start = index + tag.length;
  }
  return start < html.length ? [...paragraphs, html.slice(start)] : paragraphs;
}

/** Neighbours that were each changed by one side count as a conflict in diff3. They are none while they still pair up. */
function mergeNeighbours({ o: start, a: mine, b: theirs }: Record<"o" | "a" | "b", string[]>): (string | undefined)[] {
  if (mine.length !== start.length || theirs.length !== start.length) return [undefined];
  const isMoved = (side: string[]) => side.some((one, index) => one !== start[index] && start.includes(one));
  if (isMoved(mine) || isMoved(theirs)) return [undefined];
  return start.map((old, index) => {
    if (mine[index] === old) return theirs[index];
    return theirs[index] === old || theirs[index] === mine[index] ? mine[index] : undefined;
  });
}

/** Joins two edits of a rich text. Nothing, if both have changed the same paragraph. */
export function mergeParagraphs(start: string, mine: string, theirs: string): string | undefined {
  const [old = [], ours = [], others = []] = [start, mine, theirs].map(paragraphsOf);
  if (Math.max(old.length, ours.length, others.length) > MOST_PARAGRAPHS) return undefined;
  const merged = diff3Merge(ours, old, others).flatMap((region) =>
    region.conflict ? mergeNeighbours(region.conflict) : region.ok,
  );
  return merged.includes(undefined) ? undefined : merged.join("");
}
