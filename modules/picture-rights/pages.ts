import { creditedShard, MEDIA_SHARDS, partName, routePath } from "offizin";
import { definePages } from "offizin/server";

export default definePages({
  async footerRoutes({ content }) {
    const parts = Array.from({ length: MEDIA_SHARDS }, (_, shard) => partName("media", creditedShard(shard)));
    const hasCredits = (await Promise.all(parts.map((part) => content.mayHave(part)))).includes(true);
    return hasCredits ? [{ path: routePath("credits"), label: "shell.credits" }] : [];
  },
});
