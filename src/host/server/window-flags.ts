export const V8_FLAGS = [
  // By default the page, and each of its workers, keeps dozens of megabytes of garbage.
  '--optimize-for-size',
  '--initial-old-space-size=8',
  // Compacting at each of those collections would hold up a large screen.
  '--no-compact',
].join(' ')

/** A browser would also keep a spare process for a second page, one for the network, and WebGL. */
export const LEAN_BROWSER = [
  `--js-flags=${V8_FLAGS}`,
  '--renderer-process-limit=1',
  '--enable-features=NetworkServiceInProcess2',
  '--disable-software-rasterizer',
]
