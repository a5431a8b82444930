export default { newsletter: "office.figures.newsletter" } as const;
