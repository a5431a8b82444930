export interface Config {
  /** Ours by their names, and a project's own by their folders, as `./modules/recipes`. */
  modules: string[];
}

export const defineConfig = (config: Config): Config => config;
