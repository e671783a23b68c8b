import { definePhrases } from '#core/text/message'

export const common = definePhrases('common', {
  cancel: { en: 'Cancel', es: 'Cancelar' },
  close: { en: 'Close', es: 'Cerrar' },
  back: { en: 'Back', es: 'Atrás' },
  save: { en: 'Save', es: 'Guardar' },
  add: { en: 'Add', es: 'Añadir' },
  edit: { en: 'Edit', es: 'Editar' },
  remove: { en: 'Remove', es: 'Quitar' },
  undo: { en: 'Undo', es: 'Deshacer' },
  private: { en: 'Private', es: 'Privado' },
  choose: { en: 'Choose…', es: 'Elegir…' },
  noFolder: { en: 'No folder chosen', es: 'Ninguna carpeta elegida' },
  saved: { en: 'Saved', es: 'Guardado' },
  saving: { en: 'Saving', es: 'Guardando' },
  unsaved: { en: 'Not saved', es: 'Sin guardar' },
  error: { en: 'Error', es: 'Error' },
  warning: { en: 'Warning', es: 'Aviso' },
  showMore: { en: 'Show more ({count, number} left)', es: 'Mostrar más (quedan {count, number})' },
  copyDetails: { en: 'Copy the details', es: 'Copiar los detalles' },
  whatIs: { en: 'What does “{term}” mean?', es: '¿Qué significa «{term}»?' },
  writtenTo: { en: 'Written to {path}', es: 'Escrito en {path}' },
})
