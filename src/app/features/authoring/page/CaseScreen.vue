<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { CaseDraft, draftSlot } from '#core/features/authoring/draft.schema'
import { conforms } from '#core/lib/schema/validate'
import type { Message } from '#core/lib/text/message'
import type { OpenCase } from '#host/contract/authoring'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ScreenFrame from '#app/ui/ScreenFrame.vue'
import { reasonOf } from '#app/ui/toasts'
import { cases } from '../cases.phrases'
import CaseEditor from './CaseEditor.vue'

const { caseKey } = defineProps<{ caseKey: string }>()

const drafts = useDrafts()
const loaded = shallowRef<{ caseKey: string; first: OpenCase; stored?: CaseDraft }>()
const error = shallowRef<Message>()

async function load(key: string) {
  loaded.value = error.value = undefined
  try {
    const [first, draft] = await Promise.all([
      host.authoring.open(key),
      drafts.load(draftSlot(key)),
    ])
    const stored = conforms(CaseDraft, draft) ? draft : undefined
    if (key === caseKey) loaded.value = { caseKey, first, stored }
  } catch (failure) {
    if (key === caseKey) error.value = reasonOf(failure)
  }
}
watch(() => caseKey, load, { immediate: true })
</script>

<template>
  <CaseEditor v-if="loaded" :key="loaded.caseKey" v-bind="loaded" />
  <ScreenFrame v-else-if="error" :title="t(cases.name)"><ErrorNotice :error /></ScreenFrame>
</template>
