<script setup lang="ts">
import { computed, watch } from 'vue'
import { CaseDraft, draftSlot } from '#core/features/authoring/draft.schema'
import { conforms } from '#core/lib/schema/validate'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { ONCE, useAnswer } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { cases } from '../cases.phrases'
import CaseEditor from './CaseEditor.vue'

const { caseKey } = defineProps<{ caseKey: string }>()

// A link may lead to another edition's case, and a case may be moved to one.
const index = useIndex()
watch(
  () => index.allRows.find(({ key }) => key === caseKey)?.sheet.version,
  (version) => version && version !== index.version && index.choose(version),
  { immediate: true },
)

const drafts = useDrafts()
// The editor follows the journal by itself, from this first reading on.
const answer = useAnswer(
  () => caseKey,
  async (key) => {
    const [first, draft] = await Promise.all([
      host.authoring.open(key),
      drafts.load(draftSlot(key)),
    ])
    return { caseKey: key, first, stored: conforms(CaseDraft, draft) ? draft : undefined }
  },
  ONCE,
)
const loaded = computed(() => (answer.waiting ? undefined : answer.value))
const error = computed(() => (answer.waiting ? undefined : answer.error))
</script>

<template>
  <CaseEditor v-if="loaded" :key="loaded.caseKey" v-bind="loaded" />
  <ScreenFrame v-else-if="error" :title="t(cases.name)"><ErrorNotice :error /></ScreenFrame>
</template>
