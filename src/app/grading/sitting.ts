import { inject, provide, reactive, shallowReactive, shallowRef, type InjectionKey } from 'vue'
import { amends, slotOf, type PaperName } from '#core/review/amendments'
import { blankMarks } from '#core/review/marks'
import type { Paper } from '#core/review/paper'
import { reasonsIn } from '#core/review/recent'
import type { Marks } from '#core/review/review.schema'
import { useDrafts } from '#app/drafts/store'
import { connection, hostFor } from '#app/host/client'
import { showFailure } from '#app/ui/toasts'
import { useAmendments } from './amendments'
import { useQueue } from './queue'

const PAUSE_EVERY = 12

export interface Opened {
  paper: Paper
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
function createSitting() {
  const { seat } = connection
  const host = hostFor(() => seat)
  const drafts = useDrafts()
  const amendments = useAmendments()
  const queue = useQueue(host)
  const opened = shallowRef<Opened>()
  const resting = shallowRef(false)
  /** The cases, by id and stamp, whose text and gold the member has been through. */
  const briefed = shallowReactive(new Set<string>())
  const trail = shallowReactive<PaperName[]>([])
  const submitting = new Map<string, Promise<boolean>>()
  let ahead: { slot: string; loading: Promise<Opened | undefined> } | undefined
  let submitted = 0
  let latest = 0

  async function load(target: PaperName): Promise<Opened> {
    await submitting.get(target.key)
    const [paper, stored] = await Promise.all([
      host.grading.open(target.key, target.task),
      drafts.load<Marks>(slotOf(target)),
    ])
    const draft = paper.closed ? undefined : stored
    return {
      paper,
      marks: draft ?? paper.submitted ?? blankMarks(),
      edited: !!draft,
    }
  }

  /** Shows a response, or none, and fetches the one after it while the member reads. */
  async function show(target: PaperName | undefined, { remember = true } = {}) {
    const turn = ++latest
    const early = target && ahead?.slot === slotOf(target) ? ahead.loading : undefined
    ahead = undefined
    const next = target && ((await early) ?? (await load(target)))
    if (turn !== latest) return
    const left = opened.value?.paper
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

  async function send({ paper: { key, task, guide }, marks }: Opened) {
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
    if (!current || queue.sending.has(current.paper.key)) return
    const { paper, marks, edited } = current
    if (edited || !paper.submitted) {
      const sent = send(current)
      submitting.set(paper.key, sent)
      const caseKey = queue.items[queue.placeOf(paper.key)]?.caseKey
      if (caseKey) queue.recent = [...reasonsIn(caseKey, marks), ...queue.recent]
      if (paper.task === 'calibrate') {
        await show(paper)
        if (!(await sent) || opened.value?.paper.reference) return
      }
      if (!paper.submitted) resting.value = ++submitted % PAUSE_EVERY === 0
    }
    await show(queue.after(paper.key))
  }

  return reactive({
    queue,
    opened,
    resting,
    briefed,
    trail,
    show: (target?: PaperName) => show(target).catch(showFailure),
    submit: () => submit().catch(showFailure),

    async skip() {
      const next = queue.after(opened.value?.paper.key)
      if (next) await show(next).catch(showFailure)
    },

    async back() {
      if (trail.length) await show(trail.pop(), { remember: false }).catch(showFailure)
    },

    edit(marks: Marks) {
      const paper = opened.value?.paper
      if (!paper || paper.closed || queue.sending.has(paper.key)) return
      opened.value = { paper, marks, edited: true }
      drafts.save(slotOf(paper), marks)
      amendments.mark(paper.key, amends(paper, marks))
    },

    /** Gives up an amendment, and shows the scoring as it was submitted. */
    async revert() {
      const paper = opened.value?.paper
      if (!paper?.submitted) return
      opened.value = { paper, marks: paper.submitted, edited: false }
      await drafts.discard(slotOf(paper)).catch(showFailure)
      amendments.mark(paper.key, false)
    },

    setFlags(key: string, flags: Paper['flags']) {
      if (opened.value?.paper.key === key)
        opened.value = { ...opened.value, paper: { ...opened.value.paper, flags } }
    },
  })
}

export type Sitting = ReturnType<typeof createSitting>

const SITTING: InjectionKey<Sitting> = Symbol('sitting')

export function provideSitting(): Sitting {
  const sitting = createSitting()
  provide(SITTING, sitting)
  return sitting
}

export function useSitting(): Sitting {
  return inject(SITTING) as Sitting
}
