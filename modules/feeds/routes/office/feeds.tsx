import { labelOf, marketOf } from "offizin";
import { load, readSettings, readSite } from "offizin/server";
import { Panel, Screen, Table, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";

export const loader = load(async ({ context, origin }) => {
  const [{ settings, directory }, content] = await Promise.all([readSite(context), readSettings(context)]);
  return {
    locales: settings.activeLocales.map((locale) => {
      const hasShop =
        content.setting("market", marketOf(locale)).shop.address && directory.features.cart?.includes(locale);
      return { locale, feed: hasShop ? `${origin}/${locale}/feeds/products.xml` : "" };
    }),
  };
});

export default function Feeds() {
  const t = useT();
  const pathTo = usePathTo();
  return (
    <Screen title={t("menu.feeds")}>
      <p className="small">{t("office.feeds.lead")}</p>
      <Panel>
        <Table
          label={t("menu.feeds")}
          rows={useLoaderData<typeof loader>().locales}
          columns={[
            { label: t("fields.market"), cell: ({ locale }) => labelOf(locale) },
            {
              label: "Google Merchant Center",
              cell: ({ feed }) => (feed ? <a href={feed}>{feed}</a> : t("office.feeds.noShop")),
            },
            {
              label: t("office.feeds.forRetailers"),
              cell: ({ locale }) => (
                <span className="actions">
                  {["xlsx", "csv"].map((format) => (
                    <a
                      key={format}
                      href={pathTo("office/retailer-export", { query: { language: locale, format } })}
                      aria-label={`${format.toUpperCase()} ${locale}`}
                      download
                    >
                      {format.toUpperCase()}
                    </a>
                  ))}
                </span>
              ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
