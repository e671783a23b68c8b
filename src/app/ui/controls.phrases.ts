import { definePhrases } from '#core/lib/text/message'

export const paging = definePhrases('paging', {
  previous: { en: 'Previous page', es: 'Página anterior' },
  next: { en: 'Next page', es: 'Página siguiente' },
  range: {
    en: '{first, number}–{last, number} of {total, number}',
    es: '{first, number}–{last, number} de {total, number}',
  },
  openRange: {
    en: '{first, number}–{last, number} of more than {total, number}',
    es: '{first, number}–{last, number} de más de {total, number}',
  },
  tabs: { en: 'Tabs', es: 'Pestañas' },
  toTab: {
    en: 'Go to the first tab, the second, and so on',
    es: 'Ir a la primera pestaña, a la segunda, etc.',
  },
  nextTab: {
    en: 'On the tabs, go to the one beside',
    es: 'Sobre las pestañas, pasar a la de al lado',
  },
})

export const numberField = definePhrases('numberField', {
  atLeast: {
    en: 'Write a number of {min, number} or more.',
    es: 'Escriba un número de {min, number} o más.',
  },
  between: {
    en: 'Write a number from {min, number} to {max, number}.',
    es: 'Escriba un número de {min, number} a {max, number}.',
  },
})
