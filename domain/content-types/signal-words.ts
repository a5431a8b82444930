import { defineType } from "../content/declaration.ts";
import { line } from "../content/fields.ts";

const phrases = (list: string) => ({ phrases: list.split(/,\s+/).join("\n") });

/** Words that mark a message as a possible side effect, by language. These lists are model-written. */
export const signalWords = defineType({
  label: "fields.signalWords",
  plural: "fields.signalWords",
  readers: "staff",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "signal-words-edit" },
  fixed: {
    de: phrases(`Nebenwirkung*, Atemnot, Luftnot, Krankenhaus, Spital, Notarzt, Notaufnahme, *ausschlag, Juckreiz,
      Allergi*, *schwellung*, geschwollen, Schwindel*, Übelkeit, Erbrechen, Durchfall, Herzrasen, ohnmächtig, bewusstlos,
      Überdosi*, Vergiftung*, Unverträglichkeit*, nicht vertragen, gestorben, verstorben`),
    en: phrases(`side effect*, adverse, short* of breath, hospital*, ambulance, emergency, rash, itch*, allergi*,
      swelling, swollen, dizz*, nausea, vomit*, diarrh*, palpitations, fainted, unconscious, overdose*, poisoning, died`),
    it: phrases(`effett* collateral*, effett* indesiderat*, reazion* avvers*, mancanza di respiro, ospedale,
      pronto soccorso, ambulanza, eruzione, prurito, allergi*, gonfiore, vertigini, nausea, vomito, diarrea, svenut*,
      sovradosaggio, avvelenamento, decedut*`),
    fr: phrases(`effet* secondaire*, effet* indésirable*, essoufflement, hôpital, urgences, ambulance, éruption*,
      démangeaison*, allergi*, gonflement*, vertige*, nausée*, vomi*, diarrhée*, évanoui*, surdosage, intoxication, décédé*`),
    sv: phrases(`biverk*, andnöd, sjukhus*, ambulans*, akuten, *utslag, klåda, allergi*, svullnad, yrsel, illamående,
      kräk*, diarré, svimma*, medvetslös, överdos*, förgiftning, avled`),
  },
  fields: { phrases: line("fields.phrases", { input: "multiline", hint: "fields.signalWordsHint" }) },
});
