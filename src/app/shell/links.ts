export const casePath = (key: string): string => `/cases/${encodeURIComponent(key)}`
