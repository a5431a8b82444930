import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { afterAll, beforeEach } from "vitest";

/**
 * Another company's service on loopback. `answer` gets the request and gives `[status, body, headers]`.
 * A test may set `fault` to such an answer, to "hang", or to a function that picks one for some requests.
 * `onHang` is called when a request is left hanging.
 */
export async function standIn(answer) {
  const service = { requests: [], fault: undefined };
  async function serve(incoming, response) {
    const { pathname: path, searchParams: query } = new URL(incoming.url, "http://stand.in");
    const request = { method: incoming.method, path, query, headers: incoming.headers, body: await text(incoming) };
    service.requests.push(request);
    const fault = typeof service.fault === "function" ? service.fault(request) : service.fault;
    if (fault === "hang") return service.onHang?.();
    const [status, body, headers] = fault ?? answer(request);
    response.writeHead(status, { "content-type": "application/json", ...headers });
    response.end(typeof body === "object" ? JSON.stringify(body) : body);
  }
  const server = createServer((incoming, response) => void serve(incoming, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  beforeEach(() => void Object.assign(service, { requests: [], fault: undefined }));
  afterAll(() => server.close().closeAllConnections());
  return Object.assign(service, { address: `http://127.0.0.1:${server.address().port}` });
}
