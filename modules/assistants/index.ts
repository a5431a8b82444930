import { defineModule } from "offizin/config";

/** Serves the Model Context Protocol, with which an AI assistant reads content and prepares releases. */
export default defineModule({
  tokenKinds: {
    assistant: { label: "office.roles.assistant", lead: "office.apiTokens.assistantLead", path: "/api/mcp" },
  },
  permissions: { "tools:call": ["assistant"] },
});
