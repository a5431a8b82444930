import type { Addition } from "#modules/professionals/exports.ts";
import { countAffectedByAccountDeletion } from "../services/personal-data.ts";

export default { atStake: (env, { email }) => countAffectedByAccountDeletion(env, email) } satisfies Addition;
