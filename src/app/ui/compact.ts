import { useMediaQuery } from '@vueuse/core'

/** A small window, or a laptop's at 200% zoom. Styles use the same `@media (width < 900px)`. */
export const isCompact = useMediaQuery('(width < 900px)')
