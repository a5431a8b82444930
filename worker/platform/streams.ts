/**
 * A file that is made while it is sent, so that its length does not matter. The first piece is made at once: a failure
 * there can still become an error's status, while a later one can only break the connection.
 */
export async function textStream(pieces: AsyncGenerator<string | Uint8Array>): Promise<ReadableStream<Uint8Array>> {
  const bytesOf = (piece: string | Uint8Array) => (typeof piece === "string" ? new TextEncoder().encode(piece) : piece);
  const first = await pieces.next();
  return new ReadableStream({
    start: (controller) => (first.done ? controller.close() : controller.enqueue(bytesOf(first.value))),
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(bytesOf(value));
    },
    async cancel() {
      await pieces.return(undefined);
    },
  });
}

/** The members of all batches as one JSON array. */
export async function* jsonArray(batches: AsyncIterable<unknown[]>): AsyncGenerator<string> {
  let opening = "[";
  for await (const batch of batches) {
    if (batch.length === 0) continue;
    yield opening + JSON.stringify(batch).slice(1, -1);
    opening = ",";
  }
  yield opening === "[" ? "[]" : "]";
}
