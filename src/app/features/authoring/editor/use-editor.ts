import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef } from 'vue'
import { hasUnread, type CaseDraft } from '#core/features/authoring/draft.schema'
import type { FieldName } from '#core/features/authoring/fields'
import type { Impact } from '#core/features/authoring/impact'
import type { Obstacle } from '#core/features/authoring/readiness'
import type { CellPlace } from '#core/io/intake/grid'
import type { CaseDetails } from '#core/model/case-details.schema'
import { underPack } from '#core/model/case-sections'
import type { CaseContent, CaseDocument, Gold, GoldAnswer } from '#core/model/case.schema'
import { hasHandIn } from '#core/model/review'
import type { Filing, OpenCase } from '#host/contract/authoring'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { whole } from '#app/data/whole-pack'
import { useWorkspace } from '#app/data/workspace'
import type { OpenedLog } from './opened-log'
import { defineContext } from '#app/ui/context'
import { focusCheck, focusField, type Passage } from './focus-field'
import { useCaseDraft } from './use-case-draft'
import { useChecks } from './use-checks'

export const VIEWS = ['form', 'prompt', 'trial', 'history', 'source'] as const

/** What the parts of the editor share. */
function createEditor(key: string, first: OpenCase, stored?: CaseDraft) {
  const index = useIndex()
  const workspace = useWorkspace()
  const pack = computed(() => whole(index.pack))
  const draft = useCaseDraft(key, first, stored)
  const { content, opened, unread } = draft
  const view = ref<(typeof VIEWS)[number]>('form')

  const mayEdit = computed(
    () => workspace.can('author', 'committee') && opened.value.review.state !== 'frozen',
  )
  // Someone else's case, or one under review, opens for reading: a stray key would bar its reviewer.
  const isOwn =
    !first.content.details.author || hasHandIn(first.content, workspace.member?.id ?? '')
  const isInHand = ['draft', 'changesRequested'].includes(first.review.state)
  const editing = ref(!!stored || (isOwn && isInHand))
  const readonly = computed(() => !editing.value || !mayEdit.value)

  let typingIn: EventTarget | null = null
  const notePlace = (event: Event) => {
    const isKey = /^(insertText|insertCompositionText|deleteContent)/.test(
      (event as InputEvent).inputType,
    )
    typingIn = isKey ? event.target : null
    setTimeout(() => (typingIn = null))
  }
  useEventListener('input', notePlace, { capture: true })

  const edit = (changed: CaseContent) =>
    readonly.value || draft.change({ content: changed }, typingIn)
  const patch = (parts: Partial<CaseContent>) => edit({ ...content.value, ...parts })
  const gold = computed(() => content.value.gold)
  const editGold = (parts: Partial<Gold>) =>
    gold.value && patch({ gold: { ...gold.value, ...parts } })

  const side = ref<'checks' | 'review'>(isInHand ? 'checks' : 'review')
  const source = computed(() => underPack(pack.value, content.value.document))
  const checks = useChecks(key, pack, content)

  const isUnread = computed(() => hasUnread({ unread: unread.value }))

  async function reveal(field: FieldName, passage?: Passage) {
    view.value = 'form'
    await nextTick()
    focusField(field, passage)
  }

  /** Puts the focus where an obstacle to sending is dealt with; by default, the first. */
  async function showObstacle(
    about: Obstacle['about'] | undefined = checks.obstacles.value[0]?.about,
  ) {
    side.value = 'checks'
    await nextTick()
    if (about) focusCheck(about)
    const [part] = checks.unfinished.value
    if (about === 'unfinished' && part) await reveal(part.field)
  }

  async function refile(filing: Filing) {
    await draft.apply()
    await host.authoring.refile(key, filing)
    await draft.reload()
  }

  return {
    ...draft,
    key,
    pack,
    view,
    side,
    /** Whether the member has tried to send the case, and is to be told what stands in the way. */
    triedToSend: ref(false),
    /** What applying the draft would undo, while the member is being asked about it. */
    impact: shallowRef<Impact>(),
    /** The plant's log that is shown in place of the case. */
    log: shallowRef<OpenedLog>(),
    disguising: ref(false),
    grid: shallowRef<{ focusCell(cell: CellPlace): unknown } | null>(null),
    checks,
    source,
    details: computed(() => content.value.details),
    gold,
    mayEdit,
    editing,
    readonly,
    hasUnread: isUnread,
    /** Whether something stops the case from being sent. */
    isHindered: computed(() => isUnread.value || checks.obstacles.value.length > 0),
    // Source text that cannot be read yet is ahead of the form, which must not overwrite it.
    sourceLocked: computed(() => readonly.value || unread.value.document !== undefined),
    goldLocked: computed(() => readonly.value || unread.value.gold !== undefined),
    edit,
    patch,
    editGold,
    editSource: (parts: Partial<CaseDocument>) =>
      patch({ document: { ...source.value, ...parts } }),
    editDetails: (parts: Partial<CaseDetails>) =>
      patch({ details: { ...content.value.details, ...parts } }),
    editAnswer: (parts: Partial<GoldAnswer>) =>
      gold.value && editGold({ answer: { ...gold.value.answer, ...parts } }),
    refile,
    reveal,
    showObstacle,
  }
}

export type Editor = ReturnType<typeof createEditor>

export const [provideEditor, useEditor] = defineContext(createEditor)
