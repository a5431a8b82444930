import { defineConfig } from "offizin/config";

// This repository is a project too, with every default: all modules, ten locales and no theme.
export default defineConfig({});
