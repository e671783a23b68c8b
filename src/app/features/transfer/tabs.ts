export const TABS = ['import', 'responses', 'export'] as const
export type Tab = (typeof TABS)[number]
