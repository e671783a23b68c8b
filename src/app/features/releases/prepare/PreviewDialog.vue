<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { PARTS, type Part } from '#core/features/releases/preview/parts'
import type { ReleasePreview } from '#host/contract/releases'
import { host } from '#app/data/host/client'
import { useAnswer } from '#app/data/host/use-answer'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { number, t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiPager from '#app/ui/UiPager.vue'
import { previewing } from '../releases.phrases'
import PreviewedFile from './PreviewedFile.vue'

const PAGE = 100

const { preview } = defineProps<{ preview: ReleasePreview }>()

const part = ref<Part>('card')
const [search, from, picked] = [ref(''), ref(0), ref('')]
watch(part, () => (search.value = ''))
watch([part, search], () => (from.value = 0))
const paths = useAnswer(
  () => [part.value, search.value, { from: from.value, size: PAGE }] as const,
  (asked) => host.releases.previewPaths(preview.digest, ...asked),
)
const path = computed({
  get: () => paths.value?.items.find((one) => one === picked.value) ?? paths.value?.items[0],
  set: (chosen = '') => (picked.value = chosen),
})
</script>

<template>
  <UiDialog
    :title="t(previewing.title, { release: preview.release })"
    :confirm="t(previewing.proceed)"
    :disabled="preview.leaks.length > 0"
    :width="1100"
  >
    <UiNotice v-if="preview.leaks.length" tone="fail" :title="t(previewing.leaks)">
      <ProblemList :problems="preview.leaks" />
    </UiNotice>
    <UiNotice v-else tone="pass">
      {{ t(previewing.clean) }}
      {{ t(previewing.counts, { approved: preview.approved, redacted: preview.redacted }) }}
    </UiNotice>
    <div class="row pickers">
      <SelectField v-model="part" :label="t(previewing.part)">
        <option v-for="name in PARTS.filter((one) => preview.parts[one])" :key="name" :value="name">
          {{ t(previewing[name]) }} ({{ number(preview.parts[name] ?? 0) }})
        </option>
      </SelectField>
      <TextField
        v-if="(preview.parts[part] ?? 0) > PAGE"
        v-model="search"
        :label="t(previewing.search)"
        type="search"
        @keydown.enter.prevent
      />
      <UiField v-slot="control" class="file" :label="t(previewing.file)">
        <select v-model="path" v-bind="control">
          <option v-for="name in paths.value?.items" :key="name">{{ name }}</option>
        </select>
      </UiField>
    </div>
    <ErrorNotice :error="paths.error" />
    <PreviewedFile :digest="preview.digest" :path>
      <p v-if="paths.value?.total === 0" class="muted">{{ t(previewing.noMatch) }}</p>
      <UiPager v-model="from" :total="paths.value?.total ?? 0" :size="PAGE" />
    </PreviewedFile>
  </UiDialog>
</template>

<style scoped>
.pickers > * {
  flex: 0 1 240px;
}
.pickers > .file {
  flex: 1 1 360px;
}
</style>
