import { defineServer, readSnapshot, writeAll } from "offizin/server";

export default defineServer({
  jobs: [
    {
      name: "withdrawing rituals whose season has ended",
      hourly: true,
      async run(context, now) {
        const today = new Date(now).toJSON().slice(0, 10);
        const rituals = (await readSnapshot(context.env, ["ritual"])).all("ritual");
        const ended = rituals.filter(({ data }) => data.until && data.until < today);
        await writeAll(
          context,
          ended.map(({ type, id }) => ({ type, id, action: "withdraw" })),
        );
      },
    },
  ],
});
