import { defineServer, endpoint } from "offizin/server";
import { z } from "zod";
import { guardWrite } from "./services/limits.ts";

export default defineServer({
  endpoints: [
    endpoint({
      method: "post",
      path: "/mcp",
      summary: "The Model Context Protocol over Streamable HTTP, for an assistant's token",
      access: "tools:call",
      body: "bytes",
      answer: z.looseObject({}),
      // The protocol's library is large, and no other call needs it.
      handle: async (request) => (await import("./services/protocol.ts")).answer(request),
    }),
    endpoint({
      method: "get",
      path: "/mcp",
      summary: "Answers 405, as the protocol asks of a server that sends no messages of its own",
      access: "tools:call",
      answer: "file",
      handle: ({ c }) => c.body(null, 405, { allow: "POST" }),
    }),
  ],
  alongsideWrite: async (context, plans) => guardWrite(context, plans),
});
