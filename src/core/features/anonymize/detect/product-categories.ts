import type { ProductCategory } from '../categories'
import type { Passage } from '../passage'
import { textBefore, type Range } from './span'

const NOUNS: [ProductCategory, string][] = [
  ['antiscalant', 'antii?ncrustantes?|anti-?escalantes?|anti-?scalants?|inhibid?t?or|dispersante?'],
  ['acidCleaner', 'limpiador acido|(?:acid|low[- ]ph) cleaner'],
  ['alkalineCleaner', 'limpiador alcalino|(?:alkaline|high[- ]ph) cleaner'],
  ['cleaner', 'limpiador(?:es)?|detergente?s?|cleaners?'],
  ['biocide', 'biocid[ae]s?'],
  ['coagulant', 'coagulante?s?'],
  ['flocculant', 'flocc?ulante?s?|polimero|polymer'],
  ['reagent', 'reactivos?|reagents?|conservante|preservative'],
  ['membrane', 'membran[ae]s?|elemento?s'],
  ['pump', 'bombas?|pumps?|dosificadoras?'],
  ['energyRecovery', 'recuperador(?:es)?|erds?|turbocharger'],
  ['instrument', 'analizador|sonda|[a-z]+imetro|transmisor|analy[sz]er|probe|meter|transmitter'],
  ['filter', 'cartuchos|cartridges'],
  ['equipment', 'variador(?:es)?|vfds?|plcs?'],
  ['product', 'marca|modelo|brand|model|dosing|dosed|dosifica[a-z]*'],
]
const PATTERNS = NOUNS.map(([category, nouns]) => ({
  category,
  before: new RegExp(`\\b(?:${nouns})(?: (?:es|son|is|are|nuev[oa]s?|marca|tipo))?:? [("“]?$`),
  after: new RegExp(`^ (?:${nouns})\\b`),
}))
const STATED_PH = /^[^.;\n]{0,30}?\bph (?:de |of )?(\d+)/

/** What the words around a name say that it is: "antiincrustante X", "X membranes". */
export function categoryAround(
  { lower, language }: Passage,
  { start, end }: Range,
): ProductCategory | undefined {
  const [before, after] = [textBefore(lower, start), lower.slice(end, end + 24)]
  const following = language === 'en' ? PATTERNS.slice(0, -1) : []
  const noun =
    PATTERNS.find((noun) => noun.before.test(before)) ??
    following.find((noun) => noun.after.test(after))
  return noun?.category
}

/** The most exact of what the list and the sentence say. A cleaner's pH tells its chemistry. */
export function categoryOf(
  passage: Passage,
  range: Range,
  listed: ProductCategory = 'product',
): ProductCategory {
  const around = categoryAround(passage, range) ?? listed
  const isVaguer =
    around === 'product' || around === 'reagent' || (around === 'biocide' && /Biocide/.test(listed))
  const category = isVaguer && listed !== 'product' ? listed : around
  if (category !== 'cleaner') return category
  const ph = Number(STATED_PH.exec(passage.lower.slice(range.end, range.end + 45))?.[1])
  return ph < 5 ? 'acidCleaner' : ph > 9 ? 'alkalineCleaner' : category
}
