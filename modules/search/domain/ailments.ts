// Model-written. A line of synonyms with such a word must not lead to a plant's medicines: that would state an indication.

const IN_WORDS = [
  "schmerz entzund entzuend krank beschwerd storung stoerung leiden krampf fieber husten schnupfen erkalt erkaelt grippe infekt allergi prellung",
  "zerrung verstauch bluterguss verbrenn sonnenbrand ausschlag ekzem juck durchfall verstopf blahung blaehung ubelkeit uebelkeit schwindel migran",
  "schlaflos unruhe depress rheuma arthros asthma diabet tumor hochdruck blutdruck muskelkater erschopf erschoepf wechseljahr",
  "inflam disease disorder cramp fever cough bruise sprain eczema diarrh constipat nausea insomnia anxi migrain",
  "dolor infiamm malatti disturb crampi febbre raffreddor influenz infezion contusion livid ustion stitich insonni emicran",
  "douleur maladi fievre toux rhume entorse brulure smart feber hosta forkyl sjuk",
].flatMap((line) => line.split(" "));

const WHOLE_WORDS =
  /^(.+(weh|itis|itide|algie?a?|ache|vark)|wunden?|wounds?|pains?|colds?|flu|rash|burns?|akne|acne|gicht|gout|krebs|cancer|cancro|angst|ansia|stress|tosse|ferit[ae]|beulen?|flecken)$/;

/** For a word as the search folds it. */
export const isAilment = (word: string): boolean =>
  WHOLE_WORDS.test(word) || IN_WORDS.some((part) => word.includes(part));
