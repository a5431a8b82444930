import type { Language } from "../locales.ts";

/** What no advertising for a medicine may promise. These model-written lists always apply, and a company's own add to them. */
export const HEALING_PROMISES: Partial<Record<Language, string>> = {
  de: `heil(t|en|te|ten|e|st), geheilt*, ausheil(en|t), heilend*, (Wunder|Spontan)heil*, kurier(t|en|te|ten),
    garantiert* (|* )(Wirk*|Heil*|Erfolg*|Linderung*|Besserung*|Genesung*), (wirk|hilf|helf|half|linder)* (|* )garantiert,
    (Heilung*|Wirkung*|Erfolg*) (|* )garantiert, (Heil|Heilungs|Wirk|Wirkungs|Erfolgs)garantie*,
    (sicher|vollständig|dauerhaft|endgültig)* Heilung*, (Heilung|Heilungen) (von|bei),
    (ohne|kein*|frei* von) (|* )Nebenwirkung*, nebenwirkungs(frei|los)*, Wundermittel*, Allheilmittel*,
    (hilft|helfen|half*|wirk(t|en|te|ten)) (sicher|immer), ersetz* (den|jeden|Ihren|einen) Arzt*, ersetz* (die|Ihre) Ärztin`,
  en: `cure(s|d), (can|will|to|that|they|drops|remedies|products) (cure|heal), (curing|heals|healed), cure for, cure-all*,
    guarantee* to (work|help|cure|heal), guarantee* (|* )(cure*|healing|result*|effect*|relief|recovery|success),
    (cure*|healing|result*|relief|success) (|is |are )guaranteed, (no|without|free (of|from)) (|* )side( |-)effect*,
    side( |-)effect( |-)free, miracle (cure*|remed*|drug*), always (work*|help*), replac* (the|your|a) doctor*`,
  it: `guarisc(e|ono|a|ano), guari(re|to|ta|ti|te|rà|ranno), guarigion* (|* )(garantit*|sicur*|assicurat*|complet*|definitiv*),
    (effett*|risultat*|efficacia) (|* )garantit*, garanti* (|* )(guarigion*|risultat*),
    (senza|nessun*|priv* di) (|* )effett* (collateral*|indesiderat*), (rimedi*|cur(a|e)) miracolos*,
    (funzion*|aiut*) sempre, sostituisc* il medico`,
  fr: `guéri(t|r|ssent|ssait|ssant|ra|ront||e|s|es), guérison* (|* )(garanti*|assuré*|certaine*|complète*|définitive*),
    (effet*|résultat*|efficacité) (|* )garanti*, garanti* (|* )guérison*,
    (sans|aucun*) (|* )effet* (secondaire*|indésirable*), (exempt*|pas|dépourvu*) (d'|d’)effet* (secondaire*|indésirable*),
    remède* mirac*, (marche*|fonctionne*) toujours, remplac* (le|votre) médecin`,
  sv: `bota(|r|de|t|d|s), garantera* (|* )(effekt*|bot*|resultat*|läkning*|lindring*), (utan|inga|fri* från) (|* )biverk*,
    biverkningsfri*, mirakel(medel|kur)*, (fungerar|hjälper) alltid, ersätter (läkare*|din läkare)`,
};
