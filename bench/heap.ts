import { once } from "node:events";

export const INSPECTOR_PORT = 39_229;

/** What the isolate holds after a garbage collection, which taking a heap snapshot forces. */
export async function megabytesHeld(): Promise<number> {
  const socket = new WebSocket(`ws://127.0.0.1:${INSPECTOR_PORT}/core:user:offizin`);
  await once(socket, "open");
  const ask = (id: number, method: string) =>
    new Promise<Record<string, number>>((resolve) => {
      socket.addEventListener("message", ({ data }) => {
        const answer = JSON.parse(String(data)) as { id?: number; result?: Record<string, number> };
        if (answer.id === id) resolve(answer.result ?? {});
      });
      socket.send(JSON.stringify({ id, method }));
    });
  await ask(1, "HeapProfiler.takeHeapSnapshot");
  const { usedSize = 0, backingStorageSize = 0 } = await ask(2, "Runtime.getHeapUsage");
  socket.close();
  return (usedSize + backingStorageSize) / 1e6;
}
