import type { StorageWarning } from '#host/contract/safekeeping'
import type { Tone } from '#app/ui/tone'

export const TONES: Record<StorageWarning['severity'], Tone> = {
  error: 'fail',
  warning: 'conditional',
  note: 'accent',
}
