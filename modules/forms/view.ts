import { byId } from "offizin";
import { defineView } from "offizin/view";
import { type FormState, type FormView, type ShownForm, formOnSite, stateOf, viewForm } from "./domain/form-view.ts";

declare module "offizin" {
  interface SiteBase {
    ownForms: Record<string, FormView>;
    formStates: Record<string, FormState>;
  }
  interface SectionView {
    form?: ShownForm | undefined;
  }
}

export default defineView({
  types: ["form", "formPhase"],
  base(input) {
    const forms = input.content.all("form");
    return {
      ownForms: byId(forms.flatMap((item) => viewForm(input, item) ?? [])),
      formStates: Object.fromEntries(forms.map((item) => [item.id, stateOf(input, item)])),
    };
  },
  notShown: ["formStates"],
  sections: {
    form(site, section) {
      const form = formOnSite(site, section.form);
      return { form, isEmpty: !form };
    },
  },
});
