import { stripVTControlCharacters } from "node:util";
import { UsageError } from "../errors.ts";
import type { Wrangler } from "./wrangler.ts";

/** The jurisdiction of D1 and R2 can be set only when they are created. */
export const creationOf = (name: string) => ({
  database: ["d1", "create", name, "--jurisdiction", "eu"],
  bucket: ["r2", "bucket", "create", name, "--jurisdiction", "eu"],
  namespace: ["kv", "namespace", "create", name],
});

const listed = (output: string) => JSON.parse(output.slice(output.search(/^\[/m))) as Record<string, string>[];

/** Creates what is missing, and tells the ids. */
export async function ensureStorage(wrangler: Wrangler, name: string) {
  const ensure = async (what: string, find: () => Promise<string | undefined>, creation: string[]) => {
    const existing = await find();
    console.log(existing ? `${what} exists.` : `Creating ${what} …`);
    if (!existing) await wrangler(...creation);
    const id = existing ?? (await find());
    if (!id) throw new UsageError(`${what} was created but is not listed yet. Run npx offizin deploy again.`);
    return id;
  };
  const { database, bucket, namespace } = creationOf(name);
  const databaseId = await ensure(
    `D1 database ${name}`,
    async () => listed(await wrangler("d1", "list", "--json")).find((one) => one.name === name)?.uuid,
    database,
  );
  const namespaceId = await ensure(
    `KV namespace ${name}`,
    async () => listed(await wrangler("kv", "namespace", "list")).find((one) => one.title === name)?.id,
    namespace,
  );
  await ensure(
    `R2 bucket ${name}`,
    async () =>
      new RegExp(`^name:\\s+(${name})\\s*$`, "m").exec(
        stripVTControlCharacters(await wrangler("r2", "bucket", "list", "--jurisdiction", "eu")),
      )?.[1],
    bucket,
  );
  return { databaseId, namespaceId };
}
