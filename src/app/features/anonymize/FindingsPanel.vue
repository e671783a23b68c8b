<script setup lang="ts" generic="Case extends PrivateCase">
import { BookLock, CircleCheck } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import {
  keepInCase,
  privacyOf,
  reopenInCase,
  replaceInCase,
  withPrivacy,
  type PrivateCase,
} from '#core/features/anonymize/case'
import type { Finding, Scan } from '#core/features/anonymize/finding'
import { timestamp } from '#core/lib/clock'
import { groupBy } from '#core/lib/collections'
import { useWorkspace } from '#app/data/workspace'
import { useCommands } from '#app/shell/guidance'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { terms } from '#app/ui/terms.phrases'
import UiBadge from '#app/ui/UiBadge.vue'
import UiButton from '#app/ui/UiButton.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import DayZeroField from './DayZeroField.vue'
import FindingItem from './FindingItem.vue'
import { findings as phrases } from './findings.phrases'
import { useGlossary } from './glossary/store'
import TermDialog from './glossary/TermDialog.vue'
import KeptFindings from './KeptFindings.vue'
import PrivateLabels from './PrivateLabels.vue'

const REPLACE_KEY = 'F9'

const { content, scan, readonly } = defineProps<{
  content: Case
  scan?: Scan
  readonly?: boolean
}>()
const emit = defineEmits<{ 'update:content': [content: Case]; reveal: [finding: Finding] }>()

const workspace = useWorkspace()
const glossary = useGlossary()
const panel = useTemplateRef('panel')
const allClear = useTemplateRef('allClear')
const addingTerm = ref(false)
const privacy = computed(() => privacyOf(content))
const things = computed(() => [...groupBy(scan?.open ?? [], ({ label }) => label)])

/** Leaves the focus on the next finding, so that Enter alone goes down the list. */
async function resolve(changed: Case, index = 0) {
  const hadFocus = panel.value?.contains(document.activeElement)
  emit('update:content', changed)
  await nextTick()
  const buttons = [...(panel.value?.querySelectorAll<HTMLElement>('[data-replace]') ?? [])]
  if (hadFocus) (buttons[index] ?? buttons.at(-1) ?? allClear.value)?.focus()
}

function replace(findings?: Finding[], index?: number) {
  if (scan) void resolve(replaceInCase(content, scan, findings), index)
}

function keep(findings: Finding[], reason: string, index: number) {
  const signed = { reason, by: workspace.member?.id, at: timestamp() }
  void resolve(
    findings.reduce((kept, { text }) => keepInCase(kept, { text, ...signed }), content),
    index,
  )
}

useCommands(() => [
  things.value.length > 0 && !readonly && { name: phrases.replaceEvery, run: () => replace() },
  glossary.canEdit && { name: phrases.missed, run: () => (addingTerm.value = true) },
])

useEventListener('keydown', (event) => {
  const [first] = things.value
  if (event.key !== REPLACE_KEY || !first || readonly || document.querySelector('dialog[open]'))
    return
  event.preventDefault()
  replace(first[1])
})
</script>

<template>
  <section ref="panel" class="stack tight" :aria-label="t(phrases.title)">
    <div class="row spread">
      <div class="row">
        <h3>{{ t(phrases.title) }}</h3>
        <UiTerm :term="terms.identifier" />
        <UiBadge v-if="scan?.open.length" tone="conditional">{{ scan.open.length }}</UiBadge>
      </div>
      <UiButton v-if="things.length > 1 && !readonly" small @click="replace()">{{
        t(phrases.replaceAll)
      }}</UiButton>
    </div>
    <ErrorNotice v-if="glossary.error" :error="glossary.error" />
    <p v-else-if="!scan" class="muted">{{ t(phrases.loading) }}</p>
    <p v-else-if="things.length === 0" ref="allClear" class="row clear text-pass" tabindex="-1">
      <CircleCheck />{{ t(phrases.none) }}
    </p>
    <ul v-else class="plain-list">
      <FindingItem
        v-for="([label, mentions], index) in things"
        :key="label"
        :mentions
        :readonly
        :shortcut="index === 0 ? REPLACE_KEY : undefined"
        @replace="replace(mentions, index)"
        @keep="keep(mentions, $event, index)"
        @reveal="emit('reveal', $event)"
      />
    </ul>
    <DayZeroField
      v-if="scan && !readonly"
      :scan
      :privacy
      @change="emit('update:content', withPrivacy(content, { ...privacy, day_zero: $event }))"
    />
    <KeptFindings
      v-if="scan?.kept.length"
      :kept="scan.kept"
      :readonly
      @reopen="emit('update:content', reopenInCase(content, $event))"
    />
    <PrivateLabels v-if="privacy.labels.length && glossary.canEdit" :privacy />
    <p class="small muted">{{ t(phrases.readIt) }}</p>
    <div v-if="glossary.canEdit">
      <UiButton small variant="quiet" :icon="BookLock" @click="addingTerm = true">{{
        t(phrases.missed)
      }}</UiButton>
    </div>
    <TermDialog v-if="addingTerm" @close="addingTerm = false" />
  </section>
</template>

<style scoped>
.clear {
  outline: none;
}
</style>
