import { cohenKappa } from './cohen-kappa'
import type { Confusion } from './confusion'

/**
 * Fleiss's κ (1971), from the coincidence matrix of items that all have the same number of scores.
 * Its diagonal is Fleiss's mean agreement and its margins are his pooled shares, so the formula is
 * Cohen's.
 */
export function fleissKappa(coincidences: Confusion): number {
  return cohenKappa(coincidences)
}
