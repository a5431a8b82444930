/** Few files compress better than many, and keep the route table short. An earlier group takes what a later one needs too. */
const CHUNKS = {
  plain:
    /\.client\.ts$|vite\/preload-helper|domain\/(amounts|basket|preferences|forms\/submission)\.ts|slots\/(islands|visitor-acted)/,
  basketChanges: /basket\/ui\/(changes|open-checked)|domain\/tabs/,
  siteLocales: /\.offizin\/locales\.ts$/,
  react:
    /node_modules\/(react|react-dom|scheduler)\/|app\/(islands\/|ui\/(link|icons|image|slot))|catalogue\/ui\/(notices|warning-mark)|domain\/locales/,

  forms: /app\/(features\/forms\/(fields|form|form-state|person-fields)\.|ui\/done)/,
  router:
    /node_modules\/react-router\/|app\/(routing\/(keep-typing|hydrate)|ui\/(seo|sheet)|features\/forms\/(use-form|leave-warning))/,
  basket: /basket\/ui\/(packs|store)|catalogue\/ui\/(price|pack-label)|domain\/(money|hand-over|pack-label)/,
  dialog: /app\/ui\/dialog/,
  optionalLink: /app\/ui\/optional-link/,
  products: /catalogue\/ui\/(product-grid|plates)/,
  fileSize: /app\/ui\/file-size/,
  office: /app\/(features\/back-office\/(screen|table|list-filters|action-button)\.tsx|ui\/time)/,
};

const groups = Object.entries(CHUNKS).map(([name, pattern]) => ({
  name,
  test: (id: string) => pattern.test(id.replaceAll("\\", "/")),
}));

// File names would only lengthen the route table that every visitor loads.
const FILE = "assets/[hash].js";

export const output = { codeSplitting: { groups }, entryFileNames: FILE, chunkFileNames: FILE };
