export const TABS = ['judge', 'subject', 'servers'] as const
export type Tab = (typeof TABS)[number]
