import { useIntersectionObserver } from '@vueuse/core'
import { computed, ref, watch, type ComputedRef, type Ref, type WatchSource } from 'vue'

/** More than a laptop's screen shows. A taller one brings `end` into view at once. */
const STEP = 24

/** The top of a long list, which grows whenever `end`, an element just under it, comes into view. */
export function useGrowing<Item>(
  items: () => Item[],
  end: Readonly<Ref<HTMLElement | null>>,
  startsOver: WatchSource,
): ComputedRef<Item[]> {
  const drawn = ref(STEP)
  watch(startsOver, () => (drawn.value = STEP))
  useIntersectionObserver(end, (entries) => {
    if (entries.some(({ isIntersecting }) => isIntersecting)) drawn.value += STEP
  })
  return computed(() => items().slice(0, drawn.value))
}
