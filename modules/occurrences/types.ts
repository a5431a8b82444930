import { defineType, line, markets, Phrase, type Problems } from "offizin";

export const ban = defineType({
  label: "fields.ban",
  plural: "menu.bans",
  readers: "staff",
  writers: "settings:manage",
  urgent: true,
  limitsAllChanges: true,
  screens: {
    list: "office/bans",
    edit: "ban-edit",
    lead: "office.about.ban",
    ending: { label: "office.bans.lift", question: "office.bans.liftQuestion" },
  },
  title: "phrase",
  columns: ["markets"],
  limit: { items: 200 },
  copy: false,
  fields: {
    phrase: line("fields.phrase", { required: true, hint: "fields.phraseHint" }),
    markets: markets({ required: true }),
    why: line("fields.whyBanned", { input: "multiline" }),
  },
  check({ phrase }): Problems {
    const problem = Phrase.problemOf(phrase);
    return problem ? { phrase: problem } : {};
  },
});
