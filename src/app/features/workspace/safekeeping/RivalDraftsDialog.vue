<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { SafekeepingApi } from '#host/contract/safekeeping'
import { useDrafts } from '#app/data/drafts'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { dateTime, t } from '#app/ui/language'
import { showFailure } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { useAction } from '#app/ui/use-action'
import { differences } from './differences'
import { rivals as phrases } from './safekeeping.phrases'

type Rivals = Awaited<ReturnType<SafekeepingApi['rivalDrafts']>>[number]

const emit = defineEmits<{ close: [] }>()

const workspace = useWorkspace()
const index = useIndex()
const rivals = shallowRef<Rivals>()
const values = computed(() => rivals.value?.versions.map(({ value }) => value) ?? [])
const rows = computed(() => differences(index.pack, values.value))

async function showNext() {
  await useDrafts().flush()
  rivals.value = (await host.workspace.rivalDrafts())[0]
  if (!rivals.value) emit('close')
}
showNext().catch((error: unknown) => {
  showFailure(error)
  emit('close')
})

const choose = useAction(async ({ slot, versions }: Rivals, chosen: string) => {
  const among = versions.map(({ id }) => id)
  await workspace.replace(() => host.workspace.chooseDraft(slot, chosen, among)).finally(showNext)
})

function subjectOf({ slot, caseId }: Rivals) {
  if (!caseId) return t(phrases.other)
  const [kind] = slot.split('/')
  return t(kind === 'case' || kind === 'scoring' ? phrases[kind] : phrases.note, { id: caseId })
}
</script>

<template>
  <UiDialog v-if="rivals" :title="t(phrases.title)" :width="900" @close="emit('close')">
    <p>
      <strong>{{ subjectOf(rivals) }}.</strong> {{ t(rows.length ? phrases.how : phrases.noText) }}
    </p>
    <ErrorNotice :error="choose.error" />
    <div class="columns even" style="--column: 240px">
      <section
        v-for="({ id, at, here }, which) in rivals.versions"
        :key="id"
        class="card stack"
        :aria-label="t(here ? phrases.here : phrases.there)"
      >
        <div>
          <h3>{{ t(here ? phrases.here : phrases.there) }}</h3>
          <p class="small muted">{{ dateTime(at) }}</p>
        </div>
        <div v-for="[name, texts] in rows" :key="name">
          <p class="small muted">{{ name }}</p>
          <p class="prose" :class="{ muted: !texts[which] }">
            {{ texts[which] || t(phrases.blank) }}
          </p>
        </div>
        <UiButton class="use" :busy="choose.busy" @click="choose.run(rivals, id)">{{
          t(phrases.use)
        }}</UiButton>
      </section>
    </div>
    <template #actions>
      <UiButton autofocus @click="emit('close')">{{ t(phrases.later) }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.use {
  margin-top: auto;
}
</style>
