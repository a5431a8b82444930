import { expect } from "vitest";

/** The content and release API of a site, as a program would use it. */
export function releasesOf(site) {
  const api = {
    get: (key, release) => site.json(`/api/content/${key}${release ? `?release=${release}` : ""}`, { as: "admin" }),

    /** `edit` changes the values of the item as it stands, or as `from` had them. */
    async put(key, edit, { as = "admin", token, from, release, ...body } = {}) {
      const { data, revision } = structuredClone(from ?? (await api.get(key, release)));
      edit(data);
      return site.ask(`/api/content/${key}`, { as, token, method: "PUT", json: { data, revision, release, ...body } });
    },

    async create(name, publishAt, as = "admin") {
      const { status, json } = await site.ask("/api/releases", {
        as,
        json: { name, publishAt: publishAt && new Date(publishAt).toJSON() },
      });
      expect(status).toBe(201);
      return json.id;
    },

    read: (id) => site.json(`/api/releases/${id}`, { as: "admin" }),
    step: (id, step, as = "admin", json) => site.ask(`/api/releases/${id}/${step}`, { as, method: "POST", json }),

    async take(id, ...steps) {
      for (const step of steps) {
        const { status, text } = await api.step(id, step, ["approve", "reject"].includes(step) ? "approver" : "admin");
        expect(status, `${step}: ${text}`).toBe(200);
      }
    },

    async requireSignOff(...markets) {
      for (const market of markets)
        expect((await api.put(`rules/${market}`, (rules) => (rules.signOff = true))).status).toBe(200);
    },
  };
  return api;
}
