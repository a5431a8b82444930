import { found } from "offizin";
import { load, readSite } from "offizin/server";
import { ItemPage } from "offizin/ui";
import { useLoaderData } from "react-router";

export const loader = load(async ({ context, id }) =>
  found((await readSite(context)).items.ritual?.find((one) => one.id === id)),
);

export default function Ritual() {
  return <ItemPage item={useLoaderData<typeof loader>()} />;
}
