import { promiseTimeout } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import type { RubricPack } from '#core/model/pack.schema'
import { copyOfPack, type PackChange } from '#core/scoring/pack-change'
import { SHIPPED } from '#rubrics/shipped'
import type { PacksApi } from '#host/contract/packs'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { defineMemberStore } from '#app/data/member-store'

export const SLOT = 'pack'

/** A review may rescore every response, so it waits for a pause. */
const TYPING_PAUSE_MS = 200

const plain = (pack: RubricPack) => JSON.parse(JSON.stringify(pack)) as RubricPack

/** The pack on the screen: the workspace's own, or a draft copy that saves itself. */
export const usePackForm = defineMemberStore('packForm', () => {
  const index = useIndex()
  const drafts = useDrafts()
  const pack = ref(plain(index.pack))
  const editing = ref(false)
  const isLoaded = ref(false)
  /** Whether the review is of the pack as it stands. */
  const isReviewed = ref(false)
  const review = shallowRef<PackChange>()
  const history = shallowRef<Awaited<ReturnType<PacksApi['history']>>>([])

  function show(draft?: RubricPack) {
    editing.value = !!draft
    review.value = undefined
    pack.value = plain(draft ?? index.pack)
  }

  watch(
    pack,
    async (edited, _, onCleanup) => {
      if (!editing.value) return
      isReviewed.value = false
      let outdated = false
      onCleanup(() => (outdated = true))
      drafts.save(SLOT, plain(edited))
      await promiseTimeout(TYPING_PAUSE_MS)
      if (outdated) return
      // While the Host is away the banner says so, and the last review stands.
      const reviewed = await host.packs
        .review(plain(edited), index.version)
        .catch(() => review.value)
      if (outdated) return
      review.value = reviewed
      isReviewed.value = true
    },
    { deep: true },
  )

  async function load() {
    show()
    isLoaded.value = false
    const [versions, draft] = await Promise.all([
      host.packs.history(),
      drafts.load<RubricPack>(SLOT),
    ])
    history.value = versions
    show(draft)
    isLoaded.value = true
  }

  /** Returns the draft, so that it can be brought back. */
  async function discard() {
    const draft = plain(pack.value)
    show()
    await drafts.discard(SLOT)
    return draft
  }

  async function adopt() {
    await host.packs.adopt(plain(pack.value), index.version)
    await index.sync()
    await discard()
    history.value = await host.packs.history()
  }

  return {
    pack,
    editing,
    /** A copy that began before the stored draft was read would be saved over it. */
    mayCopy: computed(() => isLoaded.value && !editing.value),
    review,
    isReviewed,
    history,
    load,
    show,
    discard,
    adopt,
    editCopy: (of: RubricPack) => show(copyOfPack(SHIPPED, of)),
  }
})
