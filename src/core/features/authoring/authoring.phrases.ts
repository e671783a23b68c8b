import { definePhrases } from '#core/lib/text/message'

export const authoringPhrases = definePhrases('authoring', {
  noSuchCase: {
    en: 'This case is not in the workspace, or has not been sent to you for review.',
    es: 'Este caso no está en el espacio de trabajo, o no se le ha enviado para revisar.',
  },
  badNumber: {
    en: 'Choose one of the rubric’s families and a whole number from 1 to {limit}.',
    es: 'Elija una de las familias de la rúbrica y un número entero de 1 a {limit}.',
  },
  badVersion: { en: 'Write the edition like v1.0.', es: 'Escriba la edición como v1.0.' },
  badTarget: {
    en: 'A target is a whole number of cases, 0 or more.',
    es: 'Un objetivo es un número entero de casos, 0 o más.',
  },
  numberTaken: {
    en: 'Edition {version} already has a case {id}. Choose another number.',
    es: 'La edición {version} ya tiene un caso {id}. Elija otro número.',
  },
  boundToResponses: {
    en: 'Models have answered this case, so it stays in its family and edition, and cannot be removed.',
    es: 'Hay modelos que han respondido a este caso: se queda en su familia y su edición, y no se puede eliminar.',
  },
  changedMeanwhile: {
    en: 'The case has changed since you opened it. Read it again first.',
    es: 'El caso ha cambiado desde que lo abrió. Vuelva a leerlo antes.',
  },
  inConflict: {
    en: 'This case has two versions. Choose one of them first.',
    es: 'Este caso tiene dos versiones. Elija antes una de ellas.',
  },
  frozen: {
    en: 'This case is frozen and cannot change. Copy it to the next edition to go on with it.',
    es: 'Este caso está congelado y no puede cambiar. Cópielo a la siguiente edición para seguir con él.',
  },
  ownWork: {
    en: 'You wrote or edited this version, so someone else has to review it.',
    es: 'Usted escribió o editó esta versión, así que debe revisarla otra persona.',
  },
  notQualified: {
    en: 'The second expert must be qualified in the family {family}.',
    es: 'El segundo experto debe estar cualificado en la familia {family}.',
  },
  needsThird: {
    en: 'You approved this case, so a third expert has to validate its calculations.',
    es: 'Usted aprobó este caso, así que sus cálculos debe validarlos un tercer experto.',
  },
  notAnAuthor: {
    en: 'Only an author or the committee can send a case for review.',
    es: 'Solo un autor o el comité puede enviar un caso a revisión.',
  },
  committeeOnly: { en: 'Only the committee can do this.', es: 'Solo el comité puede hacerlo.' },
  alreadySent: {
    en: 'This version has already been sent for review.',
    es: 'Esta versión ya se envió a revisión.',
  },
  notInReview: {
    en: 'This version has not been sent for review.',
    es: 'Esta versión no se ha enviado a revisión.',
  },
  notApproved: { en: 'The case has to be approved first.', es: 'Antes hay que aprobar el caso.' },
  calculationsPending: {
    en: 'A third expert has to validate the calculations first.',
    es: 'Antes, un tercer experto debe validar los cálculos.',
  },
  nothingCosmetic: {
    en: 'No approval, response or scoring depends on an earlier version.',
    es: 'Ninguna aprobación, respuesta ni calificación depende de una versión anterior.',
  },
  sayWhatToChange: {
    en: 'Say what should change, here or in a comment on a field.',
    es: 'Diga qué hay que cambiar, aquí o en un comentario sobre un campo.',
  },
  emptyComment: { en: 'Write the comment first.', es: 'Escriba antes el comentario.' },

  unfinished: {
    en: '{count, plural, one {One part is} other {# parts are}} still to be completed.',
    es: '{count, plural, one {Queda una parte} other {Quedan # partes}} por completar.',
  },
  openFindings: {
    en: '{count, plural, one {One identifier is} other {# identifiers are}} still to be replaced, or kept with a reason.',
    es: '{count, plural, one {Queda un identificador} other {Quedan # identificadores}} por sustituir, o por conservar con un motivo.',
  },
  doubtfulWords: {
    en: '{count, plural, one {One word that could be a name is} other {# words that could be names are}} still to be left or hidden.',
    es: '{count, plural, one {Queda una palabra que podría ser un nombre} other {Quedan # palabras que podrían ser nombres}}, por dejar u ocultar.',
  },
  openNumbers: {
    en: '{count, plural, one {One query on the numbers is} other {# queries on the numbers are}} still to be corrected, answered or marked as intended.',
    es: '{count, plural, one {Queda una duda} other {Quedan # dudas}} sobre las cifras por corregir, responder o marcar como intencionada.',
  },
  noGold: { en: 'The case has no gold yet.', es: 'El caso aún no tiene referencia.' },
  noOrigin: {
    en: 'Say whether it is a real episode or synthetic.',
    es: 'Indique si es un episodio real o sintético.',
  },
  blank: {
    en: 'The template’s {blank} is still to be filled in.',
    es: 'Falta rellenar {blank} de la plantilla.',
  },
  toWrite: { en: 'Still to write.', es: 'Falta por escribir.' },
  blankEntry: { en: 'No. {entry} lacks its text.', es: 'Falta el texto del n.º {entry}.' },
  noReason: { en: 'No. {entry} lacks its reason.', es: 'Falta el motivo del n.º {entry}.' },
  noHarm: {
    en: 'No. {entry} does not say what harm it would do.',
    es: 'Falta el daño que causaría el n.º {entry}.',
  },
  noAnchors: {
    en: 'No. {entry} needs at least one key term.',
    es: 'Falta al menos un término clave en el n.º {entry}.',
  },
  syntax: {
    en: 'This cannot be read. Look for a missing or extra comma, quote or bracket here.',
    es: 'Esto no se puede leer. Busque aquí una coma, comilla o llave que falte o sobre.',
  },
  fixedLabel: {
    en: 'This stays {value}. To change it, use Renumber.',
    es: 'Esto se queda en {value}. Para cambiarlo, use Renumerar.',
  },
  aboutField: { en: '{field}: {reason}', es: '{field}: {reason}' },
})

export const warningPhrases = definePhrases('caseWarning', {
  unpassable: {
    en: 'The ceiling is {ceiling} and the pass mark {pass}: no answer can pass.',
    es: 'El techo es {ceiling} y se aprueba con {pass}: ninguna respuesta puede aprobar.',
  },
  highFloor: {
    en: 'The floor ({floor}) is not under the ceiling ({ceiling}): any answer short of the floor fails.',
    es: 'El suelo ({floor}) no está por debajo del techo ({ceiling}): suspende toda respuesta que no llegue al suelo.',
  },
  absentValue: {
    en: '“{signal}” cites {value}, which is not in the case.',
    es: '«{signal}» cita {value}, que no figura en el caso.',
  },
  absentSignal: {
    en: '“{signal}” does not seem to be in the case. A model can only use what it is shown.',
    es: '«{signal}» no parece estar en el caso. Un modelo solo puede usar lo que se le muestra.',
  },
  giveaway: {
    en: 'The case says “{words}”, which may give away the diagnosis.',
    es: 'El caso dice «{words}», lo que puede delatar el diagnóstico.',
  },
  realName: {
    en: 'It still names “{name}”, which the case now calls {label}. Reviewers and judges read the gold.',
    es: 'Aún nombra «{name}», que el caso ya llama {label}. Revisores y jueces leen la referencia.',
  },
  realDate: {
    en: 'It gives a real date, “{name}”. Count it in days, as the case does. Reviewers and judges read the gold.',
    es: 'Da una fecha real, «{name}». Cuéntela en días, como hace el caso. Revisores y jueces leen la referencia.',
  },
  glossaryName: {
    en: 'It names “{name}”, which is in the glossary. Reviewers and judges read the gold.',
    es: 'Nombra «{name}», que está en el glosario. Revisores y jueces leen la referencia.',
  },
  noScope: {
    en: '“{rule}” does not say whether a conditional recommendation triggers it.',
    es: '«{rule}» no dice si lo activa una recomendación condicionada.',
  },
  noExamples: {
    en: '“{rule}” needs an example that triggers it and one that does not.',
    es: '«{rule}» necesita un ejemplo que lo active y otro que no.',
  },
  lookalike: {
    en: 'Much of the wording is that of {id} ({likeness, number, percent} alike).',
    es: 'Buena parte del texto coincide con el de {id} (parecido del {likeness, number, percent}).',
  },
})
