import { definePhrases } from '#core/lib/text/message'

export const support = definePhrases('support', {
  about: {
    en: 'Osmark tries its parts on a scratch workspace. Your own work is not touched.',
    es: 'Osmark prueba sus piezas en un espacio de trabajo de prueba. No toca su trabajo.',
  },
  checking: { en: 'Checking…', es: 'Comprobando…' },
  save: { en: 'Saving a workspace', es: 'Guardar un espacio de trabajo' },
  reopen: { en: 'Opening it again', es: 'Volver a abrirlo' },
  sign: { en: 'Signing and verifying', es: 'Firmar y verificar' },
  editor: { en: 'The text editor', es: 'El editor de texto' },
  index: { en: 'The index of cases', es: 'El índice de casos' },
  works: { en: 'Works', es: 'Funciona' },
  fails: { en: 'Fails', es: 'Falla' },
  passed: { en: 'This installation works.', es: 'Esta instalación funciona.' },
  failed: {
    en: 'Something fails. Save the report, and send it to whoever looks after Osmark for you.',
    es: 'Algo falla. Guarde el informe y envíelo a quien le mantiene Osmark.',
  },
  report: {
    en: 'The report also lists recent errors. It holds no case text, name or folder.',
    es: 'El informe incluye los últimos errores. No contiene texto de casos, nombres ni carpetas.',
  },
  saveReport: { en: 'Save the report…', es: 'Guardar el informe…' },
})
