/** Few files compress better than many, and keep the route table short. An earlier group takes what a later one needs too. */
const CHUNKS = {
  shell:
    /node_modules\/(react|react-dom|scheduler|react-router|jotai)\/|app\/(routing\/outcome|ui\/(seo|image)|features\/catalogue\/notices|(entry\.client|root|layouts\/(site|errors))\.tsx$)/,
  head: /app\/features\/sections\/(head|code-page)/,
  products: /app\/features\/(catalogue\/product-grid|lexicon\/plates)/,
  forms: /app\/(features\/forms\/(?!link-page)|ui\/sheet)/,
  dialog: /app\/ui\/dialog/,
  handOver: /domain\/basket\/hand-over/,
  fileSize: /app\/ui\/file-size/,
  office: /app\/(features\/back-office\/.*\.tsx|ui\/time)/,
};

const groups = Object.entries(CHUNKS).map(([name, pattern]) => ({
  name,
  test: (id: string) => pattern.test(id.replaceAll("\\", "/")),
}));

// File names would only lengthen the route table that every visitor loads.
const FILE = "assets/[hash].js";

export const output = { codeSplitting: { groups }, entryFileNames: FILE, chunkFileNames: FILE };
