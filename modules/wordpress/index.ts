import { defineModule } from "offizin/config";

/** The command that imports a WordPress export. */
export default defineModule({
  needs: ["magazine"],
});
