import { definePhrases } from '#core/lib/text/message'

export const paper = definePhrases('paperDialog', {
  open: { en: 'Save as Word or PDF…', es: 'Guardar como Word o PDF…' },
  title: { en: 'Save the case as a document', es: 'Guardar el caso como documento' },
  format: { en: 'Format', es: 'Formato' },
  docx: { en: 'Word', es: 'Word' },
  pdf: { en: 'PDF', es: 'PDF' },
  withGold: { en: 'With its gold', es: 'Con su referencia' },
  goldWarning: {
    en: 'Its name and every page will say PRIVATE. The file is not encrypted: do not publish it or give it to a model.',
    es: 'Su nombre y todas sus páginas dirán PRIVADO. El archivo no va cifrado: no lo publique ni se lo dé a un modelo.',
  },
  notApplied: {
    en: 'Your latest changes have not been applied, so the document will not have them.',
    es: 'Sus últimos cambios no se han aplicado, así que el documento no los tendrá.',
  },
  where: { en: 'Where to save the document', es: 'Dónde guardar el documento' },
})

export const ideal = definePhrases('idealDialog', {
  title: { en: 'Ideal response', es: 'Respuesta ideal' },
  about: {
    en: 'The answer that an expert would give. It is optional, enters no score, and is as private as the gold. What you type is kept until you save it.',
    es: 'La respuesta que daría un experto. Es opcional, no entra en ninguna puntuación y es tan privada como la referencia. Lo que escriba se conserva hasta que lo guarde.',
  },
  none: { en: 'Optional. None yet.', es: 'Opcional. Aún no hay ninguna.' },
  write: { en: 'Write the ideal response…', es: 'Escribir la respuesta ideal…' },
  open: { en: 'Open the ideal response…', es: 'Abrir la respuesta ideal…' },
  onePerLine: { en: 'One on each line.', es: 'Una en cada línea.' },
  reasoning: { en: 'Reasoning, step by step', es: 'Razonamiento, paso a paso' },
  reasoningHint: {
    en: 'Optional. At least {least} characters.',
    es: 'Opcional. Al menos {least} caracteres.',
  },
  confidence: { en: 'Confidence, from 0 to 100', es: 'Confianza, de 0 a 100' },
  draft: { en: 'Draft', es: 'Borrador' },
  review: { en: 'In review', es: 'En revisión' },
  approved: { en: 'Approved', es: 'Aprobada' },
  discard: { en: 'Go back to the saved one', es: 'Volver a la guardada' },
})
