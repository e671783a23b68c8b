import { wordSet } from '../words'

export const FUNCTION_WORDS = {
  es: wordSet(`
    a al algo ante antes aquí así aún aunque ayer cada como con contra cuando de del desde después
    donde durante e el ella ellos en entre era es esa ese eso esta están este esto estos estas fue
    ha había hacia han hasta hay hoy la las le les lo los me mi muy ni no nos nuestra nuestro o os
    otra otro para pero por porque que queda quien se según ser si sigue sin sobre son su sus
    también más te tiene toda todas todo todos tras tu un una unas unos va y ya yo`),
  en: wordSet(`
    a about after again all also an and any are as at be because been before both but by can could
    did do does during each every for from had has have he her here his how i if in into is it its
    me my near no not of off on once only onto or our out outside over per please she should since
    so some than that the their them then there these they this those to today under until up us
    via was we were what when where which while who why will with would yesterday you your`),
}

/** A full stop after one of these does not end the sentence. */
export const ABBREVIATIONS = wordSet(`
  sr sra srta sres dña dr dra ing lic prof mr mrs ms eng st sta sto mt ft avda av ctra pol ind
  vs aprox approx attn att fdo cía hnos`)

/** Small words inside a name: "Campo de la Vega", "Ras al Hadd", "van der Berg". */
export const CONNECTORS = wordSet(`
  de del la las los el d l i da das do dos di du des of the al bin ibn ben van von der den es sa ses`)

export const ARTICLES = wordSet('el la los las al es sa ses')

/** After one of these, a name is likelier a place than a person. */
export const LOCATIVES = wordSet(`
  en desde hacia hasta in at near outside around off from`)

export const PREPOSITIONS = wordSet(`
  a al con de del desde en entre hacia hasta para por según at by for from in near of off outside
  per to with`)

/** After one of these comes a common noun, and seldom a name. */
export const DETERMINERS = wordSet(`
  el la los las al del un una unos unas su sus mi este estos estas ese esa otro otra cada
  nuestro nuestra muy más the an its our this each`)
