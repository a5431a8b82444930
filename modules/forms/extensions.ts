import { extendType, relation } from "offizin";

export const section = extendType({ fields: { form: relation("fields.form", "form") } });
