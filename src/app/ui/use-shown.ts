import { computed, reactive, ref } from 'vue'

/** The start of a list that may be long. */
export function useShown<Item>(items: () => Item[] | undefined, first: number, step = first) {
  const limit = ref(first)
  const shown = computed(() => items()?.slice(0, limit.value) ?? [])
  const rest = reactive({
    count: computed(() => (items()?.length ?? 0) - shown.value.length),
    show: () => (limit.value += step),
  })
  return { shown, rest }
}
