<script setup lang="ts">
import { computed, ref } from 'vue'
import { blockMarkup } from '#core/features/agreement/view/markup'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import ReportMarkup from '#app/shell/ReportMarkup.vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { language, t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import { previewing } from '../releases.phrases'
import { pageMarkup } from './page-markup'

const { digest, path } = defineProps<{ digest: string; path?: string }>()

const isExact = ref(false)
const file = useAnswer(
  () => (path ? ([path, language.value] as const) : undefined),
  (asked) => host.releases.previewFile(digest, ...asked),
)
const parts = computed(() =>
  file.value?.path.endsWith('.html')
    ? pageMarkup(file.value.text)
    : (file.value?.blocks.map(blockMarkup) ?? []),
)
</script>

<template>
  <div class="stack tight">
    <div
      :key="file.value?.path"
      class="framed content"
      tabindex="0"
      role="region"
      :aria-label="t(previewing.content)"
    >
      <ErrorNotice :error="file.error" />
      <template v-if="isExact">
        <pre class="small prose">{{ file.value?.text }}</pre>
        <p v-if="file.value?.isCut" class="small muted">{{ t(previewing.cut) }}</p>
      </template>
      <ReportMarkup v-else :parts />
    </div>
    <div class="row spread">
      <UiChoice v-model="isExact" :label="t(previewing.exact)" />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.content {
  height: max(200px, 100vh - 390px);
  padding: var(--space-3) var(--space-4);
}
.content :deep(:is(details, section, .report-summary)) {
  margin-top: var(--space-3);
}
</style>
