import { computed, reactive, watch } from 'vue'
import { useRoute } from 'vue-router'
import { unwaived, type Reasons } from '#core/features/releases/checklist'
import { message } from '#core/lib/text/message'
import type { ReleaseRequest, ReleaseTarget } from '#host/contract/releases'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { useSlowCheck } from '#app/data/index/use-slow-check'
import { language } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import { preparing } from '../releases.phrases'

const SLOT = 'release-form'

interface Form {
  choice?: string
  name?: string
  licence?: string
  reasons: Reasons
}

function choicesOf(version: string, isFrozen: boolean) {
  const kinds = isFrozen ? (['humans', 'panel', 'errata'] as const) : (['edition'] as const)
  return kinds.map((kind) => ({
    value: `${version} ${kind}`,
    label: message(preparing[kind], { version }),
    target: { version, scorer: kind === 'humans' || kind === 'panel' ? kind : undefined },
  }))
}

/** What is to be published, with its checklist. What is typed is saved as a draft. */
export function useReleaseForm() {
  const [index, drafts] = [useIndex(), useDrafts()]
  const form = reactive<Form>({ reasons: {} })
  // What was waived for another edition does not hold for this one.
  const isOwn = (saved?: Form) =>
    saved?.choice?.startsWith(`${index.version} `) ?? index.editions.length < 2
  // A model's page leads here with the kind of results that its row needs.
  const { by } = useRoute().query
  const asked = typeof by === 'string' ? `${index.version} ${by}` : undefined
  form.choice = asked
  drafts
    .load<Form>(SLOT)
    .then(
      (saved) =>
        isOwn(saved) && (asked ?? saved?.choice) === saved?.choice && Object.assign(form, saved),
      showFailure,
    )
  watch(form, () =>
    drafts.save(SLOT, { ...form, choice: chosen.value?.value, reasons: { ...form.reasons } }),
  )

  const choices = computed(() =>
    index.rows.length ? choicesOf(index.version, !!index.frozen) : [],
  )
  const chosen = computed(
    () => choices.value.find(({ value }) => value === form.choice) ?? choices.value[0],
  )
  const target = computed(
    (): ReleaseTarget | undefined => chosen.value && { ...chosen.value.target, name: form.name },
  )
  const check = useSlowCheck()
  const plan = useAnswer(() => (check.isDue ? target.value : undefined), host.releases.plan)
  const open = computed(() => unwaived(plan.value?.checks ?? [], form.reasons))

  // An identifier may be a plant's name, so publishing it is always a decision of its own.
  const routine = computed(() => open.value.filter(({ item }) => item !== 'identifiers'))

  /** A waiver is given for one release, and never carries over to another. */
  function choose(choice?: string) {
    Object.assign(form, { choice, name: undefined, reasons: {} })
  }

  return {
    form,
    choices,
    chosen,
    choose,
    plan,
    open: computed(() => open.value.length),
    routine: computed(() => routine.value.length),
    waiveRoutine(reason: string) {
      for (const { item } of routine.value) form.reasons[item] = reason
    },
    request: (): ReleaseRequest | undefined =>
      target.value && {
        ...target.value,
        licence: form.licence ?? plan.value?.licence ?? '',
        language: language.value,
        reasons: form.reasons,
      },
  }
}
