import { sql } from "drizzle-orm";
import { DEMO_ROW } from "offizin";
import { defineServer } from "offizin/server";
import { followUrgentChanges } from "./services/after-write.ts";
import { remindDrugSafety } from "./services/alerts.ts";
import { endpoints } from "./services/api.ts";
import { personalData } from "./services/personal-data.ts";
import { ATTACHED_BLOB } from "./services/schema.ts";
import { screenMessages } from "./services/screening.ts";
import { deleteDismissed } from "./services/store.ts";
import { todos } from "./services/todos.ts";

const VITAL = { isVital: true } as const;
const ALARM = { ...VITAL, priority: "urgent" } as const;

export default defineServer({
  endpoints,
  jobs: [
    { name: "screening messages", run: screenMessages },
    { name: "reminding drug safety", hourly: true, run: remindDrugSafety },
  ],
  // Reports are kept for good.
  retention: () => deleteDismissed(sql`true`),
  demoRemoval: [sql`delete from reports where id glob ${`${DEMO_ROW}*`}`],
  todos,
  personalData,
  holdsFile: (blob) => sql`exists (select 1 from reports where ${ATTACHED_BLOB} = ${blob})`,
  alongsideWrite: followUrgentChanges,
  mails: {
    sideEffect: ALARM,
    newReport: ALARM,
    possibleReport: ALARM,
    deadlineNear: VITAL,
    deadlinePassed: VITAL,
    unjudgedMessages: VITAL,
    likelySpam: VITAL,
    safetyNotice: VITAL,
    safetyMailRefused: { priority: "urgent" },
  },
  alertIfVitalMailFails: "safetyMailRefused",
});

// For the modules that need this one.
export { notifyDrugSafety } from "./services/alerts.ts";
