import { definePhrases } from '#core/lib/text/message'

export const csvChoice = definePhrases('csvChoice', {
  label: { en: 'CSV for Excel in Spanish', es: 'CSV para Excel en español' },
  hint: {
    en: 'With semicolons and decimal commas. Leave it off if a script will read the files.',
    es: 'Con punto y coma, y coma decimal. No lo marque si los archivos son para un programa.',
  },
})
