export const TABS = [
  'answer',
  'disagreements',
  'guidance',
  'examples',
  'judges',
  'statistics',
] as const
export type Tab = (typeof TABS)[number]
