import type { CaseDocument } from './case.schema'

/** What a release puts in place of such a case's opening note, which may hold private words too. */
export const TEACHING_MARK = '> Teaching example · Ejemplo didáctico'

export function isTeachingExample({ preamble = '' }: CaseDocument): boolean {
  return /teaching example|ejemplo did[aá]ctico/i.test(preamble.normalize('NFC'))
}
