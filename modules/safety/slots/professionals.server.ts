import type { Addition } from "#modules/professionals/exports.ts";
import { countAtStake } from "../services/personal-data.ts";

export default { atStake: (env, { email }) => countAtStake(env, email) } satisfies Addition;
