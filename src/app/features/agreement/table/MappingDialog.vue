<script setup lang="ts">
import { computed } from 'vue'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import ProblemList from '#app/ui/ProblemList.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiNumber from '#app/ui/UiNumber.vue'
import { mapping as phrases } from '../agreement.phrases'
import ColumnChoices from './ColumnChoices.vue'
import { useMapping } from './use-mapping'

const { file } = defineProps<{ file: File }>()
const emit = defineEmits<{ close: [] }>()

const { sheets, sheet, mapping, raters, scales, problems, usable, open, analyse } = useMapping(
  file,
  () => emit('close'),
)
const rows = computed(() => sheets.value[sheet.value]?.top ?? [])
const isBlank = computed(() => !rows.value.flat().some(Boolean))
</script>

<template>
  <UiDialog
    :title="t(phrases.title, { name: file.name })"
    :width="980"
    :confirm="t(phrases.analyse)"
    :action="analyse"
    :disabled="!usable || !scales.length"
    @close="emit('close')"
  >
    <progress v-if="open.busy" :aria-label="file.name" />
    <ErrorNotice :error="open.error" />
    <template v-if="mapping">
      <p class="muted">{{ t(phrases.intro) }}</p>
      <UiField v-if="sheets.length > 1" v-slot="control" class="sheet" :label="t(phrases.sheet)">
        <select v-model="sheet" v-bind="control">
          <option v-for="({ name }, at) in sheets" :key="at" :value="at">{{ name }}</option>
        </select>
      </UiField>
      <UiNotice v-if="isBlank" role="status">{{ t(phrases.emptySheet) }}</UiNotice>
      <ColumnChoices v-else v-model="mapping" :rows :raters />
      <fieldset v-if="scales.length">
        <legend>{{ t(phrases.scales) }}</legend>
        <p class="small muted">{{ t(phrases.scalesHint) }}</p>
        <div class="columns scales">
          <div v-for="{ criterion, ends } in scales" :key="criterion" class="row">
            <UiNumber
              v-model="ends[0]"
              whole
              required
              :aria-label="t(phrases.lowest, { criterion })"
            />–
            <UiNumber
              v-model="ends[1]"
              whole
              required
              :aria-label="t(phrases.highest, { criterion })"
            />
            {{ criterion }}
          </div>
        </div>
      </fieldset>
    </template>
    <template #actions>
      <div v-if="problems.length" class="faults" role="alert" tabindex="0">
        <ProblemList :problems />
      </div>
      <span v-else-if="mapping && !usable && !isBlank" class="small muted">{{
        t(phrases.incomplete)
      }}</span>
    </template>
  </UiDialog>
</template>

<style scoped>
.sheet {
  max-width: 360px;
}
.scales {
  --column: 270px;
  gap: var(--space-2);
  margin-top: var(--space-2);
}
.scales input {
  width: 64px;
}
.faults {
  flex: 1;
  max-height: 130px;
  overflow: auto;
}
</style>
