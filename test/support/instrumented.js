// Runs in workerd in place of the built entry. Addresses that begin with `/__` let a test steer it.
import unsafe from "workerd:unsafe";
import instantiate from "./instantiate.js";
import { watchBindings } from "./watched-bindings.js";

const SystemDate = Date;
let clockOffset = 0;
globalThis.Date = class extends SystemDate {
  constructor(...parts) {
    super(...(parts.length > 0 ? parts : [Date.now()]));
  }
  static now = () => SystemDate.now() + clockOffset;
};

// A timeout also ends when the clock is moved past it.
AbortSignal.timeout = (milliseconds) => {
  const [controller, until] = [new AbortController(), Date.now() + milliseconds];
  const look = () =>
    Date.now() < until
      ? systemTimeout(look, 20)
      : controller.abort(new DOMException("The operation timed out", "TimeoutError"));
  look();
  return controller.signal;
};

const systemTimeout = setTimeout;
globalThis.setTimeout = (work, milliseconds = 0) => systemTimeout(work, milliseconds / (isolate.variables.HURRY ?? 1));

/** An isolate as the product knows it: a fresh copy of its modules, with what a test has set up around it. */
const newIsolate = ({ name = "", variables = {} } = {}) => ({
  name,
  worker: undefined,
  variables,
  faults: {},
  /** The faults for certain calls that no such call has met. */
  unmet: new Set(),
  calls: [],
  running: 0,
  /** The longest chain of calls so far, of which each began after the one before had ended. */
  trips: 0,
  unfinished: 0,
  hasEnded: false,
});
let isolate = newIsolate();

const FAULTS = ["d1", "kv", "r2", "mail", "images", "measure", "inStep"];

const CONTROLS = {
  faults(faults) {
    for (const [name, { matching }] of Object.entries(faults)) {
      if (!FAULTS.includes(name)) throw new Error(`There is no fault "${name}". There are ${FAULTS.join(", ")}.`);
      if (matching) isolate.unmet.add(`${name} ${matching}`);
    }
    isolate.faults = faults;
  },
  unmetFaults: () => [...isolate.unmet],
  calls: () => isolate.calls.splice(0),
  trips: () => isolate.tripsOfAnswer,
  clock: (offset) => (clockOffset = offset),
  sql: async ([query, ...values], env) =>
    (
      await env.DB.prepare(query)
        .bind(...values)
        .all()
    ).results,
  /** Answers once no work goes on in the background. */
  async idle() {
    while (isolate.unfinished > 0) await scheduler.wait(2);
  },
  /** Whatever the former isolate still tries to do fails. Tells whether its calls under way have ended. */
  async newIsolate(settings) {
    const former = isolate;
    former.hasEnded = true;
    isolate = newIsolate(settings);
    // A call whose client has gone never returns.
    for (let waits = 0; former.running > 0 && waits < 250; waits++) await scheduler.wait(2);
    return former.running === 0;
  },
  /** D1, KV and R2 let go of their files. */
  closeStorage: () => unsafe.abortAllDurableObjects(),
};

async function run(handler, event, env, context) {
  const own = isolate;
  const worker = await (own.worker ??= Promise.resolve(instantiate()));
  function waitUntil(work) {
    own.unfinished++;
    context.waitUntil(Promise.resolve(work).finally(() => own.unfinished--));
  }
  const before = own.trips;
  const answer = await worker[handler](event, watchBindings({ ...env, ...own.variables }, own), { waitUntil });
  own.tripsOfAnswer = own.trips - before;
  return answer;
}

export default {
  async fetch(request, env, context) {
    const control = CONTROLS[/^\/__(\w+)$/.exec(new URL(request.url).pathname)?.[1]];
    if (!control) return run("fetch", request, env, context);
    try {
      return Response.json((await control(await request.json(), env)) ?? null);
    } catch (error) {
      return new Response(String(error), { status: 500 });
    }
  },
  scheduled: (controller, env, context) => run("scheduled", controller, env, context),
};
