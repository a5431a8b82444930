import { defineCommand } from "offizin/command";
import { hideRareTerms } from "./command/hide-rare-terms.ts";

export default defineCommand({ conversions: { "rare search terms": hideRareTerms } });
