/**
 * By default the page, and each of its workers, keeps dozens of megabytes of garbage. Compacting at
 * each of the more frequent collections would hold up a large screen, and saves next to nothing.
 */
export const V8_FLAGS = '--optimize-for-size --no-compact'

/** A browser would also keep a spare process for a second page, one for the network, and WebGL. */
export const LEAN_BROWSER = [
  `--js-flags=${V8_FLAGS}`,
  '--renderer-process-limit=1',
  '--enable-features=NetworkServiceInProcess2',
  '--disable-software-rasterizer',
]
