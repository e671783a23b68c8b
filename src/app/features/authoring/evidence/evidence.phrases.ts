import { definePhrases } from '#core/lib/text/message'

export const evidence = definePhrases('evidenceList', {
  title: { en: 'Evidence', es: 'Evidencias' },
  attach: { en: 'Attach a PDF or a photograph…', es: 'Adjuntar un PDF o una fotografía…' },
  hint: {
    en: 'They go as they are, names and all, to the committee and the experts who review this case. Never to a model or a public file.',
    es: 'Van tal cual, con sus nombres, al comité y a los expertos que revisen este caso. Nunca a un modelo ni a un archivo público.',
  },
  saveCopy: { en: 'Save a copy of {name}', es: 'Guardar una copia de {name}' },
  whereToSave: {
    en: 'Where to save the copy, which is not encrypted',
    es: 'Dónde guardar la copia, que no va cifrada',
  },
  remove: { en: 'Remove {name}', es: 'Quitar {name}' },
  removed: { en: '{name} was removed.', es: 'Se ha quitado {name}.' },
  scaled: {
    en: 'The case’s flows and area are {factor} times the plant’s, to disguise its size.',
    es: 'Los caudales y la superficie del caso son {factor} veces los de la planta, para disimular su tamaño.',
  },
  blankScan: {
    en: 'Some scans are not drawn here. If something is missing, save a copy and open that.',
    es: 'Algunos documentos escaneados no se dibujan aquí. Si falta algo, guarde una copia y ábrala.',
  },
  page: { en: 'Page {page} of {pages}', es: 'Página {page} de {pages}' },
  previous: { en: 'Previous page', es: 'Página anterior' },
  next: { en: 'Next page', es: 'Página siguiente' },
})
