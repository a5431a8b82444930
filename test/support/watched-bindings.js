// Runs in workerd. It counts, delays and fails the calls to the bindings, and enforces the limits of D1 that local runs do not.

export const ENDED = "This isolate has ended";

async function through(isolate, binding, detail, call) {
  if (isolate.hasEnded) throw new Error(ENDED);
  const entry = { binding, detail, started: Date.now(), trip: isolate.trips + 1 };
  isolate.calls.push(entry);
  const fault = isolate.faults[binding];
  const applies = fault && detail.includes(fault.matching ?? "");
  if (applies) isolate.unmet.delete(`${binding} ${fault.matching}`);
  if (applies && fault.down)
    throw Object.assign(new Error(fault.message ?? `${binding} is down`), { code: fault.code });
  isolate.running++;
  const result = await (async () => call(entry))().finally(() => isolate.running--);
  const until = Date.now() + ((applies && fault.delay) || 0);
  // In steps, so that the wait also ends when the clock is moved.
  while (Date.now() < until && !isolate.hasEnded) await scheduler.wait(Math.min(20, until - Date.now()));
  // Calls that are under way together then end together, as if storage were far away.
  if (isolate.faults.inStep)
    do await scheduler.wait(2);
    while (isolate.running > 0);
  if (isolate.hasEnded) throw new Error(ENDED);
  entry.ended = Date.now();
  isolate.trips = Math.max(isolate.trips, entry.trip);
  if (!applies || !fault.replace || !(result instanceof Map)) return result;
  return new Map([...result].map(([key, value]) => [key, value?.replaceAll(...fault.replace)]));
}

/** Notes what D1 read and sent. Only whole results tell that, so a query for less is asked once more. */
async function measured(entry, statements, result) {
  const isWhole = [result].flat()[0]?.meta;
  const again = statements.filter(({ sql }) => sql.startsWith("select")).map(({ real }) => real);
  const answers = isWhole ? [result].flat() : await Promise.all(again.map((real) => real().all()));
  entry.rows = answers.reduce((sum, { meta }) => sum + meta.rows_read, 0);
  entry.bytes = answers.reduce((sum, { results }) => sum + JSON.stringify(results).length, 0);
  return result;
}

function database(isolate, DB) {
  let queries = 0;
  const run = (statements, call) => {
    queries += statements.length;
    if (queries > 1000) throw new Error("More than 1,000 queries in one invocation");
    for (const { sql, values } of statements) {
      if (values.length > 100 || sql.length > 100_000) throw new Error("The statement is too large for D1");
      if (values.some((value) => Buffer.byteLength(String(value)) > 2_000_000))
        throw new Error("A value is too large for D1");
    }
    return through(
      isolate,
      "d1",
      statements.map(({ sql, values }) => `${sql} ${String(values).slice(0, 300)}`).join("; "),
      async (entry) => (isolate.faults.measure ? measured(entry, statements, await call()) : call()),
    );
  };
  const statement = (sql, values = []) => {
    const self = {
      sql,
      values,
      real: () => DB.prepare(sql).bind(...values),
      bind: (...bound) => statement(sql, bound),
    };
    for (const method of ["all", "run", "raw", "first"])
      self[method] = async (...rest) => run([self], () => self.real()[method](...rest));
    return self;
  };
  return {
    prepare: statement,
    batch: async (statements) => run(statements, () => DB.batch(statements.map(({ real }) => real()))),
  };
}

const nameOf = (subject) =>
  typeof subject === "string" || Array.isArray(subject) ? String(subject) : (subject?.to ?? "");
const watched = (isolate, name, binding) =>
  new Proxy(
    {},
    {
      get:
        (_, method) =>
        (...rest) =>
          through(isolate, name, `${String(method)} ${nameOf(rest[0])}`, () => binding[method](...rest)),
    },
  );

const limiter = (isolate, binding) => ({ limit: ({ key }) => binding.limit({ key: isolate.name + key }) });

export const watchBindings = (env, isolate) => ({
  ...env,
  ...(env.LOCATION && { LOCATION: env.LOCATION + isolate.name }),
  FLOOD: limiter(isolate, env.FLOOD),
  REPORT_FLOOD: limiter(isolate, env.REPORT_FLOOD),
  DB: database(isolate, env.DB),
  BUNDLES: watched(isolate, "kv", env.BUNDLES),
  FILES: watched(isolate, "r2", env.FILES),
  EMAIL: watched(isolate, "mail", env.EMAIL),
  ...(isolate.faults.images && { IMAGES: watched(isolate, "images", env.IMAGES) }),
});
