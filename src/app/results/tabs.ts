export const TABS = [
  'leaderboard',
  'compare',
  'cases',
  'calibration',
  'failures',
  'effort',
] as const
export type Tab = (typeof TABS)[number]
