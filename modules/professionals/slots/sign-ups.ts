export default { professional: "office.common.professionals" } as const;
