export default { messages: "entries", coded: [] } as const;
