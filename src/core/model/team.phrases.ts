import { definePhrases } from '#core/lib/text/message'

export const teamPhrases = definePhrases('team', {
  noRole: {
    en: 'Give this member at least one role.',
    es: 'Asigne al menos una función a este miembro.',
  },
  badId: {
    en: 'A member’s id is a capital letter followed by capitals or digits, such as R01.',
    es: 'El identificador de un miembro es una mayúscula seguida de mayúsculas o cifras, como R01.',
  },
  idTaken: {
    en: '{id} already belongs to a member. Choose another id.',
    es: '{id} ya pertenece a un miembro. Elija otro identificador.',
  },
  noSuchMember: {
    en: '{id} is not a member of this workspace.',
    es: '{id} no es miembro de este espacio de trabajo.',
  },
  lastOfCommittee: {
    en: 'The workspace needs one committee member. Give that role to someone else first.',
    es: 'El espacio de trabajo necesita un miembro del comité. Asigne antes esa función a otra persona.',
  },
  shortPassphrase: {
    en: 'Use at least {length} characters. Three or four unrelated words work well.',
    es: 'Use al menos {length} caracteres. Tres o cuatro palabras sin relación funcionan bien.',
  },
  notEligible: {
    en: '{id} cannot take this: they had a hand in it, are not qualified in its family, or have declared a conflict of interest.',
    es: '{id} no puede encargarse: ha intervenido en ello, no está cualificado en su familia o ha declarado un conflicto de intereses.',
  },
  notAllowed: {
    en: 'Your roles do not allow this. Ask the committee.',
    es: 'Sus funciones no permiten esta acción. Consulte al comité.',
  },
})

export const rolePhrases = definePhrases('role', {
  author: { en: 'Author', es: 'Autor' },
  reviewer: { en: 'Reviewer', es: 'Revisor' },
  committee: { en: 'Committee', es: 'Comité' },
})
