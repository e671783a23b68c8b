export const TABS = [
  'leaderboard',
  'compare',
  'cases',
  'calibration',
  'failures',
  'effort',
  'heldOut',
] as const
export type Tab = (typeof TABS)[number]
