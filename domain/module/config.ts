export interface LocaleConfig {
  /** The market whose rules it follows. The default is its region, as `BE` for `fr-BE`. */
  market?: string;
  /** For the language switcher. The default is its own name for itself. */
  label?: string;
}

export interface MarketConfig {
  /** As `EUR`. */
  currency?: string;
  /** What its article numbers are called, and how many digits they have at most. */
  articleNumbers?: { name: string; length: number };
  /** Its advertising rules until an admin saves others, laid over its preset. The names are those of `/api/content/rules/{market}`. */
  rules?: Record<string, unknown>;
}

export interface Config {
  /** Ours by their names, and a project's own by their folders, as `./modules/recipes`. The default is all of both. */
  modules?: string[];
  /** Parts of modules to leave out: `magazine.issues`, `professionals.testSet` and `professionals.vouchers`. */
  without?: string[];
  /** CSS files, which come in a cascade layer after all of ours. */
  styles?: string[];
  /** By code, as `fr-FR`. Other locales of a language fall back on its first. The default is our ten. */
  locales?: Record<string, LocaleConfig>;
  /** All others fall back on it. The default is the first. It is fixed once the site has content. */
  defaultLocale?: string;
  /** By id, for the markets that the locales name. One that we have no preset for starts from the strictest rules. */
  markets?: Record<string, MarketConfig>;
  /** JSON files, each a list of `{ type, id, data }`. A new site starts with these in place of the demo. */
  content?: string[];
}

export const defineConfig = (config: Config): Config => config;
