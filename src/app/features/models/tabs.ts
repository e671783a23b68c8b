export const TABS = ['standing', 'subject', 'servers'] as const
export type Tab = (typeof TABS)[number]
