import { Check, TriangleAlert, X } from '@lucide/vue'
import type { Verdict } from '#core/model/verdict'

/** The meanings that colour may carry; see `styles/tokens.css`. */
export type Tone = 'neutral' | 'accent' | 'pass' | 'conditional' | 'fail' | 'private'

export const VERDICT_TONES: Record<Verdict, Tone> = {
  Pass: 'pass',
  Conditional: 'conditional',
  Fail: 'fail',
}

/** Colour never carries a verdict alone. */
export const VERDICT_ICONS = { Pass: Check, Conditional: TriangleAlert, Fail: X }
