import { countriesFor } from "offizin";
import { defineView } from "offizin/view";

export default defineView({
  sections: { contactForm: ({ locale }) => ({ countries: countriesFor(locale), isEmpty: false }) },
});
