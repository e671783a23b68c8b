export const TABS = ['prepare', 'justifications', 'published', 'verify', 'keys'] as const
export type Tab = (typeof TABS)[number]
