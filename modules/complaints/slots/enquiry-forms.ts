export default { messages: "complaint", coded: ["channel"] } as const;
