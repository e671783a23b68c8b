import { definePhrases } from '#core/lib/text/message'

export const checkPhrases = definePhrases('plantChecks', {
  rejection: {
    en: 'Rejection is given as {stated}%; feed and permeate give {computed}%.',
    es: 'El rechazo indicado es del {stated} %; alimentación y permeado dan un {computed} %.',
  },
  saltPassage: {
    en: 'Salt passage is given as {stated}%; feed and permeate give {computed}%.',
    es: 'El paso de sales indicado es del {stated} %; alimentación y permeado dan un {computed} %.',
  },
  recovery: {
    en: 'Recovery is given as {stated}%; the flows give {computed}%.',
    es: 'La conversión indicada es del {stated} %; los caudales dan un {computed} %.',
  },
  flowBalance: {
    en: '{feed} m³/h go in, and {out} m³/h come out.',
    es: 'Entran {feed} m³/h y salen {out} m³/h.',
  },
  saltBalance: {
    en: 'The concentrate has {stated}; the salt balance gives about {computed}.',
    es: 'El rechazo tiene {stated}; el balance de sales da unos {computed}.',
  },
  tdsRatio: {
    en: 'TDS is {ratio} times the conductivity. Natural waters run from {low} to {high}.',
    es: 'Los TDS son {ratio} veces la conductividad. En aguas naturales van de {low} a {high}.',
  },
  ionBalance: {
    en: 'Cations add up to {cations} meq/L, and anions to {anions}: the ion balance is {off}% off.',
    es: 'Los cationes suman {cations} meq/L, y los aniones, {anions}: el balance iónico se desvía un {off} %.',
  },
  solids: {
    en: 'TDS is given as {stated} mg/L; the ions add up to {computed}.',
    es: 'Los TDS indicados son {stated} mg/L; los iones suman {computed}.',
  },
  saltierThanFeed: {
    en: 'This permeate is saltier than the feed, which takes a leak of concentrate.',
    es: 'Este permeado es más salino que la alimentación, lo que exige una fuga de rechazo.',
  },
  osmotic: {
    en: '{stated} bar cannot overcome the osmotic pressure of the concentrate, at least {osmotic} bar, without a booster pump.',
    es: 'Sin bomba intermedia, {stated} bar no vencen la presión osmótica del rechazo, de {osmotic} bar como poco.',
  },
  fluxAgrees: {
    en: 'Flux is given as {stated} L/m²·h; flow and area give {computed}.',
    es: 'El flujo indicado es de {stated} L/m²·h; caudal y superficie dan {computed}.',
  },
  flux: {
    en: 'Flux is given as {stated} L/m²·h; flow and area give {computed}. It would take {needed, number} elements, not {elements, number}.',
    es: 'El flujo indicado es de {stated} L/m²·h; caudal y superficie dan {computed}. Harían falta {needed, number} elementos, no {elements, number}.',
  },
  fluxFromArray: {
    en: 'Flux is given as {stated} L/m²·h; if the array counts vessels, it is {computed}. It would take {needed, number} elements, not {elements, number}.',
    es: 'El flujo indicado es de {stated} L/m²·h; si el arreglo cuenta tubos, sale {computed}. Harían falta {needed, number} elementos, no {elements, number}.',
  },
  capacityAgrees: {
    en: 'Capacity is given as {stated} m³/d; the flows give {computed}.',
    es: 'La capacidad indicada es de {stated} m³/d; los caudales dan {computed}.',
  },
  capacity: {
    en: 'Capacity is given as {stated} m³/d; the flows give {computed}. Are there trains on standby, or left unmentioned?',
    es: 'La capacidad indicada es de {stated} m³/d; los caudales dan {computed}. ¿Hay bastidores en reserva o sin mencionar?',
  },
  trend: {
    en: 'The change is given as {stated}; the readings give {computed}.',
    es: 'El cambio indicado es de {stated}; las lecturas dan {computed}.',
  },
  notStable: {
    en: 'Called stable, but it goes from {then} to {now}.',
    es: 'Figura como estable, pero pasa de {then} a {now}.',
  },
  notRising: {
    en: 'Said to rise, but it goes from {then} to {now}.',
    es: 'Figura que sube, pero pasa de {then} a {now}.',
  },
  notFalling: {
    en: 'Said to fall, but it goes from {then} to {now}.',
    es: 'Figura que baja, pero pasa de {then} a {now}.',
  },
  range: {
    en: '{stated} is outside what is plausible, {low} to {high}. Check the unit and the decimal mark.',
    es: '{stated} queda fuera de lo verosímil, de {low} a {high}. Revise la unidad y la coma decimal.',
  },
  noUnit: {
    en: 'This reading has no unit, so it was not checked. Add one, such as {unit}.',
    es: 'Esta lectura no tiene unidad, así que no se ha comprobado. Añada una, como {unit}.',
  },
  vesselLength: {
    en: '{stated} elements per vessel: the usual vessels hold at most {most}.',
    es: '{stated} elementos por tubo: en los tubos habituales caben {most} como máximo.',
  },
  widening: {
    en: 'The array {array} widens, although each stage gets less water than the one before.',
    es: 'El arreglo {array} se ensancha, aunque cada etapa recibe menos agua que la anterior.',
  },
  missingStage: {
    en: 'There are readings for stage {stage}, but the array has {stages, plural, one {only one stage} other {# stages}}.',
    es: 'Hay lecturas de la etapa {stage}, pero el arreglo tiene {stages, plural, one {una sola etapa} other {# etapas}}.',
  },
  missingVessel: {
    en: 'Vessel {vessel} of the first stage is mentioned, but the array gives that stage {vessels}.',
    es: 'Se menciona el tubo {vessel} de la primera etapa, pero el arreglo le da {vessels}.',
  },
})
