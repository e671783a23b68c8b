import { definePhrases } from '#core/lib/text/message'

export const panel = definePhrases('panelScreen', {
  name: { en: 'Panel', es: 'Panel' },
  answer: { en: 'Answer', es: 'Conclusión' },
  disagreements: { en: 'Disagreements', es: 'Desacuerdos' },
  guidance: { en: 'Guidance', es: 'Pautas' },
  examples: { en: 'Safety examples', es: 'Ejemplos de seguridad' },
  judges: { en: 'Judges', es: 'Jueces' },
  statistics: { en: 'Statistics', es: 'Estadísticas' },
  running: {
    en: 'The judges are scoring. The answer comes back when they finish, and you may leave this screen meanwhile.',
    es: 'Los jueces están calificando. La conclusión volverá cuando terminen; mientras tanto puede salir de esta pantalla.',
  },
  differs: { en: 'Where it differs', es: 'Dónde difiere' },
  noDifference: { en: 'Nothing stands out.', es: 'No destaca nada.' },
  open: { en: '{count, number} to rule on', es: '{count, number} por resolver' },
  offset: {
    en: '{sign, select, over {{value} lenient} other {{value} harsh}}',
    es: '{sign, select, over {{value} indulgente} other {{value} severo}}',
  },
  offsetOfQ: {
    en: 'Q {value} too {sign, select, over {high} other {low}}',
    es: 'Q {value} de {sign, select, over {más} other {menos}}',
  },
  review: { en: 'Review', es: 'Revisar' },
  allStatistics: { en: 'All statistics', es: 'Todas las estadísticas' },
  skip: { en: 'Skip', es: 'Saltar' },
  wholeCase: { en: 'The case', es: 'El caso' },
  wholeGold: { en: 'The whole gold', es: 'Toda la referencia' },
})

export const partRun = definePhrases('panelRun', {
  title: {
    en: '{part, select, tuning {Score the tuning models} sealed {Score the sealed models} subject {Score this model with the panel} other {Try the guidance on the disagreements}}',
    es: '{part, select, tuning {Calificar los modelos de ajuste} sealed {Calificar los modelos sellados} subject {Calificar este modelo con el panel} other {Probar las pautas con los desacuerdos}}',
  },
  about: {
    en: '{part, select, tuning {Their results may be read freely, to improve the judges.} sealed {This is the run that concludes, with the judges and their guidance as they stand. Every attempt is counted, and shown in the report.} subject {Once judges have scored it, no plan can seal it.} other {The responses on which each judge’s verdict or safety call differed from the humans’, and a sample of the rest.}} Judges: {judges}.',
    es: '{part, select, tuning {Sus resultados se pueden leer libremente, para mejorar a los jueces.} sealed {Esta es la ejecución que concluye, con los jueces y sus pautas tal como están. Cada intento se cuenta y figura en el informe.} subject {Una vez calificado por los jueces, ningún plan podrá sellarlo.} other {Las respuestas en las que cada juez difirió de los humanos en el veredicto o la seguridad, y una muestra de las demás.}} Jueces: {judges}.',
  },
  early: {
    en: 'The judges have yet to do well on the tuning models. If they fail here, only new models can validate them.',
    es: 'Los jueces aún no lo hacen bien con los modelos de ajuste. Si fallan aquí, solo podrán validarse con modelos nuevos.',
  },
  limits: { en: 'Limits, for each judge', es: 'Límites, para cada juez' },
})
