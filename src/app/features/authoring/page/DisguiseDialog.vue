<script setup lang="ts">
import { computed, ref } from 'vue'
import { DOMAINS } from '#core/domains/domains'
import { checkNumbers, numbersOf } from '#core/features/authoring/check-numbers'
import { disguisesOf } from '#core/features/authoring/disguise'
import { figure } from '#core/lib/text/figures'
import { disguise as phrases } from '#app/features/plant/plant.phrases'
import { language, t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import UiTable from '#app/ui/UiTable.vue'
import { useEditor } from '../editor/use-editor'

const { pack, content, edit } = useEditor()

// The editor's own checks may be an edit behind.
const { document: source, details } = content.value
const numbers = checkNumbers(DOMAINS, pack.value, numbersOf(pack.value, source), details.numbers)
const isUnclear = numbers.questions.some(({ answer }) => !answer)
const disguises = isUnclear ? [] : disguisesOf(DOMAINS, pack.value, content.value, language.value)
// A factor that every case shared would disguise nothing.
const place = ref(Math.floor(Math.random() * disguises.length))
const chosen = computed(() => disguises[place.value])

const plain = (line: string) => line.replace(/^\s*\||\|\s*$/g, '').replaceAll('|', '·')
</script>

<template>
  <UiDialog
    :title="t(phrases.title)"
    :width="1100"
    :confirm="t(phrases.apply)"
    :disabled="!chosen"
    :work="() => chosen && edit(chosen.content)"
  >
    <p class="muted">{{ t(phrases.about) }}</p>
    <template v-if="chosen">
      <div class="row">
        <SelectField v-model="place" :label="t(phrases.factor)">
          <option v-for="({ factor }, at) in disguises" :key="factor" :value="at">
            × {{ t(figure(factor)) }}
          </option>
        </SelectField>
      </div>
      <UiTable
        v-slot="{ row }"
        class="small"
        bare
        dense
        :columns="[phrases.before, phrases.after]"
        :rows="chosen.changes"
      >
        <td class="muted">{{ plain(row.before) }}</td>
        <td>{{ plain(row.after) }}</td>
      </UiTable>
      <UiNotice>{{ t(phrases.readIt) }}</UiNotice>
    </template>
    <UiNotice v-else tone="conditional">{{
      t(isUnclear ? phrases.unclear : phrases.none)
    }}</UiNotice>
  </UiDialog>
</template>
