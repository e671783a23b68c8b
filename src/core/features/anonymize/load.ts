import type { Scanner } from './finding'

/** The scanner brings its word lists with it, so only those who scan load it. */
export async function loadScanner(): Promise<Scanner> {
  return (await import('./scan')).scanFields
}
