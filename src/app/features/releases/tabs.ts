export const MAIN = ['prepare', 'published', 'bundle'] as const
export const ADVANCED = ['keys', 'verify', 'justifications'] as const
export const TABS = [...MAIN, ...ADVANCED] as const
export type Tab = (typeof TABS)[number]
