import { definePhrases } from '#core/lib/text/message'

export const cliPhrases = definePhrases('cli', {
  error: { en: 'error', es: 'error' },
  warning: { en: 'warning', es: 'aviso' },
  progress: { en: 'Reading {done} of {total} files', es: 'Leyendo {done} de {total} archivos' },
  checked: {
    en: '{cases} cases, {golds} golds, {responses} responses, {scorings} human scorings, {judgings} judges’ scorings. {errors, plural, =0 {No errors} one {One error} other {# errors}}, {warnings, plural, =0 {no warnings} one {one warning} other {# warnings}}.',
    es: '{cases} casos, {golds} referencias, {responses} respuestas, {scorings} calificaciones humanas, {judgings} calificaciones de jueces. {errors, plural, =0 {Sin errores} one {Un error} other {# errores}}, {warnings, plural, =0 {sin avisos} one {un aviso} other {# avisos}}.',
  },
  nothingWritten: {
    en: 'Nothing was written, since figures from part of the files would mislead. Mend the errors above.',
    es: 'No se ha escrito nada, porque unas cifras con solo parte de los archivos serían engañosas. Corrija los errores anteriores.',
  },
  written: { en: 'Wrote {path}', es: 'Escrito: {path}' },
  severalVersions: {
    en: 'Versions are never pooled: this is {version}. Choose another of {versions} with --benchmark-version.',
    es: 'Las versiones nunca se mezclan: esta es {version}. Elija otra de {versions} con --benchmark-version.',
  },
  noSuchVersion: {
    en: 'There are no cases of {version}. The versions here are: {versions}.',
    es: 'No hay casos de {version}. Las versiones presentes son: {versions}.',
  },
  provisional: { en: '{subject} is provisional: {why}.', es: '{subject} es provisional: {why}.' },
  partial: {
    en: '{subject} is listed with no figures and no rank, since it has only {why}.',
    es: '{subject} figura sin cifras ni puesto, porque solo tiene {why}.',
  },
  heldOutApart: {
    en: 'Held-out cases are no part of the leaderboard. Their results are in the two held_out files, which are private.',
    es: 'Los casos reservados no entran en la clasificación. Sus resultados van en los dos archivos held_out, que son privados.',
  },
  portTaken: {
    en: 'Port {port} is in use or not allowed. Choose another with --port.',
    es: 'El puerto {port} está ocupado o no se permite. Elija otro con --port.',
  },
  handedOver: {
    en: 'Osmark is already open. Go to its window, where {path} will open.',
    es: 'Osmark ya está abierto. Vaya a su ventana, donde se abrirá {path}.',
  },
  openByHand: {
    en: 'No window could be opened. Open the address above in Chrome, Edge or Chromium. Ctrl+C stops Osmark.',
    es: 'No se pudo abrir una ventana. Abra la dirección anterior en Chrome, Edge o Chromium. Ctrl+C detiene Osmark.',
  },
})
