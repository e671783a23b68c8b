<script setup lang="ts" generic="Case extends PrivateCase">
import { BookLock, CircleCheck, EyeOff } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import {
  anonymizeCase,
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
import NamingDialog from './NamingDialog.vue'
import PrivateLabels from './PrivateLabels.vue'
import { scanner } from './use-case-scan'
import { useClearedWords } from './use-cleared-words'
import { useSelectedText } from './use-selected-text'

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
const cleared = useClearedWords()
const selected = useSelectedText()
/** The finding being changed, or, with no mentions, a text being hidden. */
const naming = shallowRef<{ mentions?: Finding[]; index?: number }>()
const error = computed(() => glossary.error ?? cleared.error)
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

function replace(findings: Finding[], index?: number) {
  if (scan) void resolve(replaceInCase(content, scan, findings), index)
}

function replaceAll() {
  if (scan && scanner.value && glossary.rows)
    void resolve(anonymizeCase(scanner.value, content, glossary.rows, scan).content)
}

async function named(changed: Case) {
  const { index } = naming.value ?? {}
  naming.value = undefined
  selected.value = ''
  // Closing the dialog gives the focus back to the panel, or to the text.
  await nextTick()
  await resolve(changed, index)
}

function keep(findings: Finding[], reason: string, index: number) {
  const signed = { reason, by: workspace.member?.id, at: timestamp() }
  void resolve(
    findings.reduce((kept, { text }) => keepInCase(kept, { text, ...signed }), content),
    index,
  )
}

useCommands(() => [
  things.value.length > 0 && !readonly && { name: phrases.replaceEvery, run: replaceAll },
  !readonly && { name: phrases.hideText, run: () => (naming.value = {}) },
  glossary.canEdit && { name: phrases.missed, run: () => (addingTerm.value = true) },
])

useEventListener('keydown', (event) => {
  const [first] = things.value
  if (event.key !== REPLACE_KEY || readonly || document.querySelector('dialog[open]')) return
  event.preventDefault()
  if (event.shiftKey) naming.value = {}
  else if (first) replace(first[1])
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
      <UiButton v-if="things.length > 1 && !readonly" small @click="replaceAll">{{
        t(phrases.replaceAll)
      }}</UiButton>
    </div>
    <ErrorNotice v-if="error" :error />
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
        @change="naming = { mentions, index }"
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
      <UiButton
        v-if="!readonly"
        small
        variant="quiet"
        :icon="EyeOff"
        aria-keyshortcuts="Shift+F9"
        @click="naming = {}"
        >{{ t(selected ? phrases.hideSelected : phrases.hideOther) }}</UiButton
      >
      <UiButton small variant="quiet" :icon="BookLock" @click="addingTerm = true">{{
        t(phrases.missed)
      }}</UiButton>
    </div>
    <NamingDialog
      v-if="naming && scan"
      :content
      :scan
      :mentions="naming.mentions"
      :selected
      @named="named"
      @close="naming = undefined"
    />
    <TermDialog v-if="addingTerm" @close="addingTerm = false" />
  </section>
</template>

<style scoped>
.clear {
  outline: none;
}
</style>
