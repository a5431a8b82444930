export default { messages: "caseReport", coded: ["sex", "sideEffect", "signs", "outcome", "reporter"] } as const;
