import { definePhrases } from '#core/lib/text/message'

export const reviewPhrases = definePhrases('caseReview', {
  signatures: { en: 'Signatures on this version', es: 'Firmas de esta versión' },
  second: { en: 'Second expert', es: 'Segundo experto' },
  secondOfSynthetic: {
    en: 'Second expert, who validates this synthetic case',
    es: 'Segundo experto, que valida este caso sintético',
  },
  third: { en: 'Third expert, for the calculations', es: 'Tercer experto, para los cálculos' },
  pending: { en: 'pending', es: 'pendiente' },
  stale: {
    en: 'Stale since an edit: {responses, plural, one {# response} other {# responses}} and {scorings, plural, one {# scoring} other {# scorings}}.',
    es: 'Desfasadas tras un cambio: {responses, plural, one {# respuesta} other {# respuestas}} y {scorings, plural, one {# calificación} other {# calificaciones}}.',
  },
  unsettled: {
    en: '{count, plural, one {One comment is} other {# comments are}} still open.',
    es: '{count, plural, one {Queda un comentario} other {Quedan # comentarios}} sin resolver.',
  },
  warned: {
    en: '“Checks” has {count, plural, one {one point} other {# points}} worth a second look.',
    es: 'En «Comprobaciones» hay {count, plural, one {un punto} other {# puntos}} que conviene revisar.',
  },
  approved: { en: 'Approve', es: 'Aprobar' },
  changesRequested: { en: 'Request changes', es: 'Pedir cambios' },
  calculationsValidated: { en: 'Validate the calculations', es: 'Validar los cálculos' },
  cosmetic: { en: 'Sign as cosmetic', es: 'Firmar como cambio de forma' },
  frozen: { en: 'Freeze', es: 'Congelar' },
  remark: { en: 'Remark (optional)', es: 'Observación (opcional)' },
  whatToChange: { en: 'What should change', es: 'Qué hay que cambiar' },
  trail: { en: 'So far', es: 'Hasta ahora' },
  comments: { en: 'Comments', es: 'Comentarios' },
  noComments: {
    en: 'None yet. Each field has a button to comment on it.',
    es: 'Aún no hay ninguno. Cada campo tiene un botón para comentarlo.',
  },
  commentOn: { en: 'Comment on: {field}', es: 'Comentar: {field}' },
  yourComment: { en: 'Your comment', es: 'Su comentario' },
  post: { en: 'Post the comment', es: 'Añadir el comentario' },
  settle: { en: 'Mark as settled', es: 'Marcar como resuelto' },
  reopen: { en: 'Reopen', es: 'Reabrir' },
  fieldChanged: { en: 'The field has changed since.', es: 'El campo ha cambiado desde entonces.' },
})

export const pledgePhrases = definePhrases('casePledge', {
  approved: {
    en: 'You confirm that you have read this version, that nothing in it identifies a plant or a person, and that its gold and automatic fails are sound. Any later edit voids your approval.',
    es: 'Usted confirma que ha leído esta versión, que nada en ella identifica a una planta ni a una persona, y que su referencia y sus fallos automáticos son correctos. Cualquier cambio posterior anula su aprobación.',
  },
  synthetic: {
    en: 'The case is synthetic, so you also confirm that it could happen in a real plant.',
    es: 'El caso es sintético, así que confirma también que podría darse en una planta real.',
  },
  changesRequested: {
    en: 'The case goes back to its author, with the open comments.',
    es: 'El caso vuelve a su autor, con los comentarios abiertos.',
  },
  calculationsValidated: {
    en: 'You confirm that you have checked the figures of this version, those marked as intended included.',
    es: 'Usted confirma que ha comprobado las cifras de esta versión, también las marcadas como intencionadas.',
  },
  cosmetic: {
    en: 'You confirm that these changes alter no meaning. What rested on the earlier version (approval, responses, scorings) then holds for this one.',
    es: 'Usted confirma que estos cambios no alteran el sentido. Lo que se apoyaba en la versión anterior (aprobación, respuestas, calificaciones) vale entonces para esta.',
  },
  frozen: {
    en: 'A frozen case can never change again. It can be copied to a later edition.',
    es: 'Un caso congelado ya no puede cambiar nunca. Se puede copiar a una edición posterior.',
  },
})

export const trailPhrases = definePhrases('caseTrail', {
  submitted: { en: '{who} sent it for review', es: '{who} lo envió a revisión' },
  changesRequested: { en: '{who} requested changes', es: '{who} pidió cambios' },
  approved: { en: '{who} approved it', es: '{who} lo aprobó' },
  calculationsValidated: {
    en: '{who} validated the calculations',
    es: '{who} validó los cálculos',
  },
  cosmetic: { en: '{who} signed an edit as cosmetic', es: '{who} firmó un cambio de forma' },
  frozen: { en: '{who} froze it', es: '{who} lo congeló' },
})

export const impactPhrases = definePhrases('caseImpact', {
  title: { en: 'What these changes undo', es: 'Qué dejan sin efecto estos cambios' },
  voidsApproval: { en: 'The case is no longer approved.', es: 'El caso deja de estar aprobado.' },
  withdraws: {
    en: 'The case is withdrawn from review. Nobody can approve it until it is sent again.',
    es: 'El caso se retira de la revisión. Nadie podrá aprobarlo hasta que se envíe de nuevo.',
  },
  responses: {
    en: '{count, plural, one {One response goes} other {# responses go}} stale: the models answered the earlier text.',
    es: '{count, plural, one {Una respuesta queda desfasada} other {# respuestas quedan desfasadas}}: los modelos respondieron al texto anterior.',
  },
  scorings: {
    en: '{count, plural, one {One scoring goes} other {# scorings go}} stale: the earlier gold was used.',
    es: '{count, plural, one {Una calificación queda desfasada} other {# calificaciones quedan desfasadas}}: se usó la referencia anterior.',
  },
  atOnce: { en: 'Results that move at once', es: 'Resultados que cambian de inmediato' },
  afterRescoring: {
    en: 'Results that move once the same automatic fails are scored again',
    es: 'Resultados que cambian al volver a calificar los mismos fallos automáticos',
  },
  verdict: { en: 'Verdict on this case', es: 'Veredicto en este caso' },
  rank: { en: 'Rank', es: 'Puesto' },
  Eligible: { en: 'No. {rank}', es: '{rank}.º' },
  Disqualified: { en: 'Disqualified', es: 'Descalificado' },
  Incomplete: { en: 'Not ranked', es: 'Sin puesto' },
  limits: {
    en: 'Only the floor, the ceiling and rules already cited can be worked out in advance. New answers or new scores may move more.',
    es: 'Solo se puede prever el efecto del suelo, el techo y las reglas ya citadas. Nuevas respuestas o puntuaciones pueden mover más.',
  },
  blind: {
    en: 'Verdicts and ranks may move too. Only the committee is shown which, so that grading stays blind.',
    es: 'También pueden cambiar veredictos y puestos. Solo el comité ve cuáles, para que la calificación siga siendo ciega.',
  },
  cosmetic: {
    en: 'If the meaning is the same, the second expert can sign the edit as cosmetic, and all of it holds again.',
    es: 'Si el sentido no cambia, el segundo experto puede firmarlo como cambio de forma y todo vuelve a valer.',
  },
  notYet: { en: 'Keep as my draft', es: 'Dejar como borrador mío' },
  confirm: { en: 'Apply the changes', es: 'Aplicar los cambios' },
})

export const conflictPhrases = definePhrases('caseConflict', {
  title: { en: 'Two versions of one case', es: 'Dos versiones de un caso' },
  text: {
    en: 'Choose the one to go on with. The other stays in the history, where you can copy from it.',
    es: 'Elija con cuál seguir. La otra queda entre las versiones anteriores, de donde puede copiar lo que quiera.',
  },
  compareWith: { en: 'Compare with', es: 'Comparar con' },
  keepLeft: { en: 'Go on with the left one', es: 'Seguir con la de la izquierda' },
  keepRight: { en: 'Go on with the right one', es: 'Seguir con la de la derecha' },
})

export const filingPhrases = definePhrases('caseFiling', {
  edition: { en: 'Edition {version}', es: 'Edición {version}' },
  number: { en: 'Number', es: 'Número' },
  renumberText: {
    en: 'A number is only a label: approvals, responses and scorings stay. Another family needs a new approval.',
    es: 'El número es solo una etiqueta: se mantienen aprobaciones, respuestas y calificaciones. Otra familia exige aprobarlo de nuevo.',
  },
  copy: { en: 'Copy to another edition', es: 'Copiar a otra edición' },
  copyText: {
    en: 'The copy is a draft with no responses. This case stays as it is.',
    es: 'La copia es un borrador sin respuestas. Este caso se queda como está.',
  },
  remove: { en: 'Remove the case', es: 'Eliminar el caso' },
  removed: { en: '{id} removed.', es: '{id} eliminado.' },
})
