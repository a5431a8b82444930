import type { Language } from "../locales.ts";

// Model-written lists, in the notation of `expandPhrases`. Accents, umlauts and case play no part.

type Words = {
  /** Each marks a message by itself. */
  signals: string;
  /** Complaints that people also ask a remedy for, and parts of the body. They mark a message that also has a link. */
  complaints: string;
  /** What ties a complaint to something that was taken or applied. */
  links: string;
};

export const SIGNAL_WORDS: Record<Language, Words> = {
  de: {
    signals: `*nebenwirkung*, wechselwirkung*, unerwünscht* *wirkung*, verdachtsfall*, *unverträglich*, (nicht|schlecht) vertr(ag|äg|ug)*,
      vertr(ag|äg)* (|* |* * |* * * )(nicht|schlecht), allergi*, anaphyla*, *schock, überdos*, *vergift*, giftnotruf, verschluckt*, ausgetrunken,
      krankenhaus(|es|aufenthalt*), spital(|s), (in die|in der) klinik, intensivstation*, notarzt*, notärzt*, notaufnahme*, notruf*,
      rettung(|s*), krankenwagen, stationär*, (ge|ver)storben*, starb*, todesf*, koma*, reanim*, wiederbeleb*,
      *atemnot*, luftnot, kurzatmig*, erstick*, (keine|kaum|schlecht|schwer) (|noch |mehr )luft, (kaum|nicht|schwer) (|noch |mehr )atmen, asthmaanf*,
      *krampf*, *krämpf*, *anfall(|s), *anfälle*, epilep*, zuck(t|te|ten|en|ung*), zitter*, gezittert, *lähm*, ohnm(a|ä)cht*, bewusstlos*, umgekippt, kollab*, kollaps,
      zusammengebrochen, *schwind(el|l)*, trümm(e|)lig*, benommen*, torkel*, verwirrt*, halluzin*, apathisch*, *infarkt*, thrombos*,
      herz(rasen|klopfen|stolpern|rhythmus*|jagen), (herz|puls) (|* )(rast*|stolper*), übel, übelkeit, speiübel, *brechreiz, erbr(ech|och|ich|ach)*, übergeben, übergab*, *kotz*,
      (mir|ihm|ihr) (|* |* * )schlecht, (ist|wird|wurde|war) (mir|ihm|ihr) (|* |* * )schlecht, durchf(a|ä)ll*, *ausschl(a|ä)g*, quaddel*, nessel(sucht|fieber), pustel*, bläschen, juck(reiz*|t|te|ten|en),
      *schwell(ung*|en), *schwoll*, schwillt, *ödem*, *blutung*, blut (im|beim), nasenbluten, bluterg*, blaue* fleck*, ikterus, gelbsucht, leber(wert*|schad*|versag*), transaminas*, hepatitis,
      nieren(wert*|versag*), unterzucker*, fehlgeburt*, (fehl|miss)bildung*, wehen, haarausfall, taubheit*, pelzig*, kribbel*, sehstörung*, verschwommen*, tinnitus, ohrensausen,
      eiter(t|te|n), verätz*, suizid*, verschlimmer*, verschlechter*, (schlimmer|schlechter) geworden, immer schlimmer`,
    complaints: `*schmerz*, *weh, brenn*, gebrannt, wund*, rot(|e|en|er), röt*, gerötet*, juck*, blase*, pickel*, fleck*, ekzem*, *entzünd*, fieber*, *husten, müde, müdigkeit, schlapp, schwach*,
      schlaf(los*|stör*), kein auge, albtr*, *angst*, panik*, unruh*, depress*, heul*, schwitz*, schweiß*, *blut*, *druck, puls, herz*, kopf*, migräne, magen*, *bauch*, verstopf*, sodbrennen, bläh*, stuhl*,
      urin, haut, haare, auge*, ohr*, zunge, lippe*, zahnfleisch, hals, gesicht, gelenk*, muskel*, brust, beine*, taub, dick, gelb*, schreit, geschrien, gestürzt, *wert(|e)`,
    links: `seit (ich|er|sie|wir|mein*|unser*|der|dem|den|gestern), seitdem, seither, nach (der|dem|den|ihre*|jede*|einnahme|anwendung), nachdem, danach, daraufhin, davon, dadurch, von (den|dem|ihre*),
      (minuten|stunde*|tag*) später, jedes mal, immer wenn, *genommen, aufgetragen, eingerieben, eingecremt, bekommen, abgesetzt, absetzen, im gegenteil, normal, daran liegen, zusammenh*`,
  },
  en: {
    signals: `side( |-|)effect*, adverse*, (bad|severe|allergic|skin|a) reaction*, reacted, interaction*, allergi*, anaphyla*, overdos*, poison*, swallowed,
      (to|into|from|still in|is in|was in|up in|been in) (|the )hospital, hospitali(s|z)*, intensive care, icu, a&e, ambulance*, paramedic*, emergency, admitted, died, death, passed away, coma,
      short* of breath, breathless*, (not|can't|cant|couldn't|couldnt|cannot|hardly|barely|to) breathe, (trouble|difficulty) breathing, wheez*, chok(e|ed|ing), gasp*,
      seizure*, convuls*, had a fit, fitting, jerk(ed|ing), trem(or*|bl*), shak(ing|y|es), twitch*, paraly*, faint(|s|ed|ing), (passed|blacked) out, collaps*, unconscious*, unresponsive, stroke, heart attack, clot(|s),
      dizz*, vertigo, light( |-|)headed*, drows*, confusion, hallucinat*, palpitation*, heart (|* )(rac*|pound*|skip*|flutter*), racing heart, nause*, queas*, vomit*, (threw|throw*) up, puk(e|ed|ing),
      (been|was|feel*|felt|being) (|* )sick, diarr*, the runs, cramp*, rash(|es), hives, welts, itch(|y|es|ed|ing|iness), blister*, swell(s|ed|ing*), swollen, *edema, bleed*, bled, nosebleed*, blood (in|when), bruis*,
      jaundice*, turn* yellow, hepatitis, (liver|kidney) (damage|failure|enzyme*|injury|function), hypo(s|glyc*), miscarr*, birth defect*, contractions, hair (loss|* falling), numb(|ness), tingl*, pins and needles,
      blurr*, tinnitus, ringing in, ulcer*, suicid*, (got|getting|gotten|made it|much|even) worse, worsen*`,
    complaints: `pain*, *ache*, aching, hurt*, sore*, burn*, sting*, stung, red(|ness), spots, blotch*, peel*, eczema, infect*, fever*, temp*ture, shiver*, cough*, tired*, exhaust*, weak*, sleep*, awake, insomnia, nightmare*,
      anxi*, panic*, depress*, crying, confused, sweat*, blood, heart, chest, head, migraine*, stomach, tummy, belly, constipat*, heartburn, bloat*, stool*, urine, wee, pee, skin, hair, eye*, ear(|s), vision, tongue, lip(|s), gum(|s),
      throat, face, joint*, muscle*, leg(|s), ankle*, taste, floppy, fell, unwell, ill`,
    links: `since (i|he|she|we|start*|tak*|us*|add*|then|the), ever since, after(|wards), (every|each) time, whenever, (minutes|hour*|day*) later, took, (been|started|stopped) (taking|using|on), gave (him|her|my|our), applied, rubbed,
      put (the|it|some), gave me, (made|makes) (me|my|him|her), caus*, did nothing, is (this|it|that) normal, next (day|morning)`,
  },
  it: {
    signals: `effett* (collateral*|indesiderat*|avvers*), reazion*, interazion*, allergi*, anafila*, intolleran*, sovradosagg*, avvelena*, intossica*, antiveleni, ingoiat*, ingerit*,
      ospedale, ricover*, pronto soccorso, terapia intensiva, rianimazione, ambulanza, guardia medica, decedut*, decesso, (è|e') (mort|mancat)(o|a), coma,
      mancanza di (respiro|fiato|aria), manca* (il respiro|il fiato|l'aria), (non|fatica a|riusciva a|riesco a|riesce a) respir*, fiato corto, affann*, soffoc*, dispnea,
      convulsion*, crisi (epilett*|respirator*|d'asma), trem(o|a|ano|ava*|are|ore|ori), paralis*, svenu*, sveni*, svien*, pers(o|a) (i sensi|conoscenza), collass*, ictus, infarto, trombosi,
      vertigin*, capogir*, girament*, (mi|le|gli) gir(a|i|ava) (la testa|tutto), barcoll*, sonnolen*, stordit*, confusional*, allucina*, tachicardi*, palpitazion*, aritmi*, batticuore,
      nause*, vomit*, rimesso, diarrea, dissenteria, cramp*, eruzion*, orticaria, pomf*, eritem*, sfogo, prurit*, prud(e|ono|eva), gratt*, vescic(he|ol*), bolle, gonfi*, edema, sanguina(|no|ment*), emorragi*, (perdit* di|esce) sangue, lividi,
      itter*, epatit*, transaminas*, insufficienza (renale|epatica), ipoglicemi*, aborto, malformazion*, contrazioni, formicol*, intorpid*, offuscat*, appannat*, acufen*, afte, pus, suicid*, peggior(at*|ament*|a|ano)`,
    complaints: `dolor*, mal(|e), fitte, bruci*, ross(o|a|i|e|ore), arross*, macchi*, puntini, brufol*, piaga, infiamm*, irrit*, febbre, tosse, stanc*, debol*, insonnia, dorm*, occhi*, incub*, ansi*, panico, agitat*, piang*, confus*,
      sud(o|a|or*), sangue, pressione, cuore, petto, testa, emicrania, stomaco, panci*, stitich*, in bagno, pipì, urin*, ren(e|i), pelle, capelli, orecchi*, vista, lingua, labbr*, gengiv*, gola, viso, faccia, muscol*, gambe, sapor*, cadut*, sveglio, giall*`,
    links: `da quando, da allora, dopo, ogni volta, (ho|ha) (preso|bevuto|messo|usato|applicato|fatto), (mi|le|gli) (ha|hanno) (fatto|dato|causato|provocato), (mi|le|gli) (si|è venut*|sono venut*|viene|vengono|fa),
      anzi, normale, dipende*, sospes*, smett*, smesso`,
  },
  fr: {
    signals: `effet* (secondaire*|indésirable*), réaction*, interaction*, allergi*, anaphyla*, intoléran*, surdos*, intoxi*, empoisonn*, antipoison, avalé*,
      hôpital, hospitalis*, urgences, réanimation, soins intensifs, ambulance*, samu, pompiers, décéd*, décès, est mort(|e), coma,
      essou(ff|f)l*, (mal à|plus|pas|peine à) respirer, étouff*, suffoqu*, crise* (d'asthme|d'épilepsie|cardiaque), convuls*, secousse*, trembl*, paralys*, évanoui*, dans les pommes, malaise*, (perdu|perte de) connaissance, inconscient*,
      avc, infarctus, thrombose, vertige*, étourdi*, tête (qui |me |)tourne, titub*, somnol*, incohérent*, hallucin*, palpitation*, tachycardie, s'emballe, nausé*, vomi*, envie de rendre, diarrh*, crampe*,
      éruption*, urticaire, plaques rouges, démang*, gratt(e|ent|ait|er), cloque*, gonfl*, enfl(e|ée*|és|ure*), oedème*, saignement*, saign(e|é), hémorragi*, sang dans, hématome*, jaunisse, ictère, hépatite, transaminase*,
      insuffisance (rénale|hépatique), hypoglycémi*, fausse couche, malformation*, contractions, fourmillement*, engourdi*, picotement*, (vue|vision|vois) (trouble|flou*), acouphène*, aphte*, suicid*, aggrav*, empir(e|é*), de pire en pire`,
    complaints: `douleur*, mal, maux, brûl*, roug*, bouton*, plaque*, à vif, irrit*, infect*, fièvre, toux, touss*, fatigu*, épuis*, faible*, insomni*, dor(s|t|mir), cauchemar*, angoiss*, panique, agité*, pleur*, confus*, transpir*, sueur*,
      sang, tension, coeur, poitrine, tête, crâne, migraine*, estomac, ventre, constip*, selles, urin*, rein(|s), peau, cheveux, yeux, oreille*, langue, lèvre*, gencive*, gorge, visage, courbature*, articulation*, jambe*, goût, tombé*, jaune*`,
    links: `depuis (que|qu|la prise|le début|l'ajout), après, (chaque|dès la) (prise|fois), lendemain, plus tard, (j'ai|jai|a|avoir) (pris|mis|appliqué|donné|bu|essayé|arrêté), me (donne*|file*|provoque*), provoqu*, à cause, normal, au contraire, aucun (résultat|effet)`,
  },
  sv: {
    signals: `*biverk*, *reaktion*, reagera*, interaktion*, allergi*, anafyla*, överkänslig*, överdos*, *förgift*, giftinformation*, (fått|fick) i sig, svalt, svalde,
      sjukhus(|et), inlagd*, intensivvård*, på iva, akuten, akutmottagning*, ambulans*, avled, avlid*, gick bort, dödsfall*, koma,
      andnöd, andfådd*, (svårt att|inte|knappt) andas, (knappt|inte) (fick|får|få) luft, (fick|får) (knappt|inte|ingen) luft, kväv(s|as|des|ning*), astmaanfall*, *kramp*, epilep*, ryck(te|ningar|er), darr*, skak(ar|ade|ig*|ning*), förlam*,
      svimma*, svimning*, medvetslös*, kollaps*, stroke, hjärtinfarkt*, blodpropp*, yrsel*, yr(|a), jätteyr, snurr(ar|ig*), vingl*, dåsig*, förvirr*, hallucin*, hjärtklappning*, hjärtat (rusa*|slår|banka*),
      illamående*, (mår|mådde|må) (|* )illa, *kräk*, spy(|r|dde|tt), diarré*, lös i magen, *utslag*, nässel(feber|utslag), klåda*, kli(ar|ade), blåsor, *svull*, ödem*, *blödning*, blöd(er|de), näsblod, blod i, blåmärk*,
      gulsot, ikterus, lever(värde*|skad*|svikt), njursvikt, missfall*, missbild*, sammandragning*, håravfall, domn*, stickning*, (dimsyn|suddig*), tinnitus, självmord*, förvärra*, försämra*, (blivit|blev|bara|mycket) (värre|sämre)`,
    complaints: `ont, *värk*, smärt*, svid*, sved, bränn*, röd*, rodna*, prickar, fläck*, *sår*, eksem*, infek*, feber*, host*, trött*, slö, svag*, sömn*, sov*, vaken, mardröm*, *ångest*, panik*, orolig*, gråt*, svett*,
      blod*, hjärt*, bröst*, huvud*, migrän*, mage*, förstopp*, avföring*, kiss*, urin*, hud(|en), hår(|et), ögon*, öron*, syn(|en), tung(a|an), läpp*, tandkött*, hals*, ansikte*, leder*, muskl*, ben(et|en), smak*, ramla*, gul(|a)`,
    links: `(sedan|sen) (jag|han|hon|vi|dess), efter, efteråt, varje gång, senare, (tog|tagit|druckit|drack|smorde|smort|gav|fick|fått), började (med|ta), sluta*, av (dem|den|era|ert|dropparna|balsamet|munoljan), tvärtom, normalt`,
  },
};
