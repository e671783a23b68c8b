import type { Finding } from '#host/contract/safekeeping'
import type { Tone } from '#app/ui/tone'

export const TONES: Record<Finding['severity'], Tone> = {
  error: 'fail',
  warning: 'conditional',
  note: 'accent',
}
