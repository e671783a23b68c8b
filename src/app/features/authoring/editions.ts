import { FIRST_VERSION } from '#core/features/authoring/new-case'
import { versionsOf, type ScoreSheet } from '#core/scoring/sheet'

/** The edition that a new case goes to, unless its author says otherwise. */
export function latestEdition(sheet: ScoreSheet): string {
  return versionsOf(sheet).at(-1) ?? FIRST_VERSION
}
