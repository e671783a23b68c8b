import { definePhrases } from '#core/lib/text/message'

export const intakePhrases = definePhrases('intake', {
  oldOrLocked: {
    en: '{name} is in an old Office format, or has a password. Save a copy as .docx or .xlsx, without a password.',
    es: '{name} tiene un formato antiguo de Office o una contraseña. Guarde una copia como .docx o .xlsx, sin contraseña.',
  },
  notAReport: {
    en: '{name} is not a Word, Excel, PDF or text report. Save it as .docx, .xlsx, .pdf or .md, or copy its text into the case.',
    es: '{name} no es un informe de Word, Excel, PDF o texto. Guárdelo como .docx, .xlsx, .pdf o .md, o copie su texto en el caso.',
  },
  pdfUnreadable: {
    en: '{name} is a damaged PDF, or has a password. Print it to a new PDF, and open that.',
    es: '{name} es un PDF dañado o con contraseña. Imprímalo en un PDF nuevo y abra ese.',
  },
  analysisCaption: { en: 'Water analysis:', es: 'Análisis del agua:' },
  damaged: {
    en: '{name} is damaged or incomplete. Open it in Word or Excel and save it again.',
    es: '{name} está dañado o incompleto. Ábralo en Word o Excel y guárdelo de nuevo.',
  },
  empty: {
    en: '{name} has no text. Pictures and scans cannot be read.',
    es: '{name} no contiene texto. Las imágenes y los documentos escaneados no se pueden leer.',
  },
})
