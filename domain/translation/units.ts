// Units by what they are, with how our languages write them.

/** These stand right behind their number in any language, so one that is missing there is a difference. */
export const MEASURES = {
  µg: "µg|μg|ug|mcg|mi[ck]rogramm?(?:[ios]|es?)?",
  mg: "mg|milligramm?(?:[ios]|es?)?",
  kg: "kg|[ck]h?ilo(?:gramm?(?:[ios]|es?)?)?",
  g: "g|gramm?(?:[ios]|es?)?",
  µl: "µl|μl",
  ml: "ml|millilit(?:ers?|res?|r[io])",
  dl: "dl",
  l: "l(?![’'])|lit(?:ers?|res?|r[io])",
  "%": String.raw`%|prozent|per ?cento?|pour ?cent|procent`,
  "°C": "° ?C",
  "°F": "° ?F",
  IU: String.raw`i\.? ?[eu]\.?|u\.?i\.?`,
};

/** What a dose is counted in. A translator may put it otherwise, so only another of these is a difference. */
export const COUNTED = {
  times: "×|x|mal(?:ig\\p{L}*)?|times?|volt[ae]|fois|gång(?:er)?",
  drop: "tropfen|drops?|gocc(?:ia|e)|gouttes?|dropp(?:e|ar)",
  spray: "sprühst(?:oß|oss|öße|össe)n?|hub|hüben?|sprays?|puffs?|spruzz[io]|erogazion[ei]|pulvérisations?",
  globule: "globuli|globules?|pillules?|granul(?:[io]|es?|er)",
  tablet: "tabletten?|tablets?|compress[ae]|comprimés?|tablett(?:er)?",
  capsule: "kapseln?|capsul(?:a|es?)|gélules?|kapslar",
  teaspoon: "teelöffeln?|tl|teaspoons?|tsp|cucchiain[io]|cuillères? à (?:café|thé)|tesked(?:ar)?|tsk",
  tablespoon: "esslöffeln?|tablespoons?|tbsp|cucchiaio?|cuillères? à soupe|matsked(?:ar)?|msk",
  minute: "min|minuten?|minutes|minut(?:[io]|er)?",
  hour: "stunden?|hours?|or[ae]|heures?|timm(?:e|ar)",
  day: "tag(?:en?)?|days?|giorn[io]|jours?|dag(?:ar)?",
  week: "wochen?|weeks?|settiman[ae]|semaines?|veck(?:a|or)",
  month: "monat(?:en?)?|months?|mes[ei]|mois|månad(?:er)?",
  year: "jahr(?:en?)?|years?|ann[io]|ans?|år",
};
