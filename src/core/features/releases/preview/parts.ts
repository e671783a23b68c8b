/** How a release's files are grouped for whoever looks them over before signing. */
export const PARTS = [
  'card',
  'cases',
  'responses',
  'scorings',
  'results',
  'report',
  'others',
] as const
export type Part = (typeof PARTS)[number]

const BY_FOLDER: Record<string, Part> = {
  cases: 'cases',
  responses: 'responses',
  scoring: 'scorings',
  reviews: 'scorings',
  judging: 'scorings',
  results: 'results',
  agreement: 'report',
}

export function partOf(path: string): Part {
  const [folder = '', below] = path.split('/')
  return below ? (BY_FOLDER[folder] ?? 'others') : 'card'
}
