export const TABS = ['subject', 'servers'] as const
export type Tab = (typeof TABS)[number]
