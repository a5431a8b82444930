export default { messages: "request", coded: ["kind"] } as const;
