import { reactive, shallowReactive, shallowRef } from 'vue'
import { amends, slotOf, type GradingItemId } from '#core/features/grading/amendments'
import type { GradingItem } from '#core/features/grading/grading-item'
import { blankMarks } from '#core/features/grading/marks'
import { reasonsIn } from '#core/features/grading/recent'
import type { Marks } from '#core/features/grading/review.schema'
import { useDrafts } from '#app/data/drafts'
import { connection, hostFor } from '#app/data/host/client'
import { useAmendments } from '#app/features/packets/amendments'
import { defineContext } from '#app/ui/context'
import { showFailure } from '#app/ui/toasts'
import { useQueue } from './queue'

const PAUSE_EVERY = 12

export interface Opened {
  gradingItem: GradingItem
  marks: Marks
  /** The marks are a draft: typed, and not yet submitted. */
  edited: boolean
}

/** Lets the next response be drawn before the Host is given work. A hidden window draws nothing. */
const afterPaint = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve, 20))
    setTimeout(resolve, 200)
  })

/** One member's spell at the Grading screen. It ends with the screen, so no other member sees it. */
function createGradingSession() {
  const { seat } = connection
  const host = hostFor(() => seat)
  const drafts = useDrafts()
  const amendments = useAmendments()
  const queue = useQueue(host)
  const opened = shallowRef<Opened>()
  const resting = shallowRef(false)
  /** The cases, by id and stamp, whose text and gold the member has been through. */
  const briefed = shallowReactive(new Set<string>())
  const trail = shallowReactive<GradingItemId[]>([])
  const submitting = new Map<string, Promise<boolean>>()
  let ahead: { slot: string; loading: Promise<Opened | undefined> } | undefined
  let submitted = 0
  let latest = 0

  async function load(target: GradingItemId): Promise<Opened> {
    await submitting.get(target.key)
    const [gradingItem, stored] = await Promise.all([
      host.grading.open(target.key, target.task),
      drafts.load<Marks>(slotOf(target)),
    ])
    const draft = gradingItem.closed ? undefined : stored
    return {
      gradingItem,
      marks: draft ?? gradingItem.submitted ?? blankMarks(),
      edited: !!draft,
    }
  }

  /** Shows a response, or none, and fetches the one after it while the member reads. */
  async function show(target: GradingItemId | undefined, { remember = true } = {}) {
    const turn = ++latest
    const early = target && ahead?.slot === slotOf(target) ? ahead.loading : undefined
    ahead = undefined
    const next = target && ((await early) ?? (await load(target)))
    if (turn !== latest) return
    const left = opened.value?.gradingItem
    if (remember && left && left.key !== target?.key) trail.push({ key: left.key, task: left.task })
    opened.value = next
    const following = queue.after(target?.key)
    if (following)
      ahead = {
        slot: slotOf(following),
        loading: afterPaint()
          .then(() => load(following))
          .catch(() => undefined),
      }
  }

  async function send({ gradingItem: { key, task, guide }, marks }: Opened) {
    queue.sending.add(key)
    try {
      await afterPaint()
      await host.grading.submit({ key, task, marks, stamp: guide.stamp })
      queue.markDone(key)
      if (connection.seat === seat) await drafts.discard(slotOf({ key, task }))
      amendments.mark(key, false)
      return true
    } catch (error) {
      showFailure(error)
      return false
    } finally {
      queue.sending.delete(key)
    }
  }

  /** Moves on without waiting for the disk. The draft stays until the scoring is there. */
  async function submit() {
    const current = opened.value
    if (!current || queue.sending.has(current.gradingItem.key)) return
    const { gradingItem, marks, edited } = current
    if (edited || !gradingItem.submitted || gradingItem.goldChanges) {
      const sent = send(current)
      submitting.set(gradingItem.key, sent)
      const caseKey = queue.items[queue.placeOf(gradingItem.key)]?.caseKey
      if (caseKey) queue.recent = [...reasonsIn(caseKey, marks), ...queue.recent]
      if (gradingItem.task === 'calibrate') {
        await show(gradingItem)
        if (!(await sent) || opened.value?.gradingItem.reference) return
      }
      if (!gradingItem.submitted) resting.value = ++submitted % PAUSE_EVERY === 0
    }
    await show(queue.after(gradingItem.key))
  }

  return reactive({
    queue,
    opened,
    resting,
    briefed,
    trail,
    show: (target?: GradingItemId) => show(target).catch(showFailure),
    submit: () => submit().catch(showFailure),

    async skip() {
      const next = queue.after(opened.value?.gradingItem.key)
      if (next) await show(next).catch(showFailure)
    },

    async back() {
      if (trail.length) await show(trail.pop(), { remember: false }).catch(showFailure)
    },

    edit(marks: Marks) {
      const gradingItem = opened.value?.gradingItem
      if (!gradingItem || gradingItem.closed || queue.sending.has(gradingItem.key)) return
      opened.value = { gradingItem, marks, edited: true }
      drafts.save(slotOf(gradingItem), marks)
      amendments.mark(gradingItem.key, amends(gradingItem, marks))
    },

    /** Gives up an amendment, and shows the scoring as it was submitted. */
    async revert() {
      const gradingItem = opened.value?.gradingItem
      if (!gradingItem?.submitted) return
      opened.value = { gradingItem, marks: gradingItem.submitted, edited: false }
      await drafts.discard(slotOf(gradingItem)).catch(showFailure)
      amendments.mark(gradingItem.key, false)
    },

    setFlags(key: string, flags: GradingItem['flags']) {
      if (opened.value?.gradingItem.key === key)
        opened.value = { ...opened.value, gradingItem: { ...opened.value.gradingItem, flags } }
    },
  })
}

export const [provideGradingSession, useGradingSession] = defineContext(createGradingSession)
