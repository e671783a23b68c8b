<script setup lang="ts">
import { shallowRef } from 'vue'
import { words } from '#core/features/agreement/words.phrases'
import type { ModelHistory } from '#host/contract/models'
import { host } from '#app/data/host/client'
import { useKept } from '#app/data/use-kept'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import TextField from '#app/ui/TextField.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { appeals } from '../models.phrases'
import { today } from '../today'

const { responses } = defineProps<{ responses: ModelHistory['responses'] }>()

const [response, received] = [shallowRef(''), shallowRef(today())]
const grounds = useKept(`appeal/${responses[0]?.key}`, '')

async function file() {
  await host.models.fileAppeal(response.value, { received: received.value, grounds: grounds.value })
  grounds.value = ''
}
</script>

<template>
  <UiDialog :title="t(appeals.fileTitle)" :confirm="t(common.save)" :work="file" :width="620">
    <div class="columns">
      <SelectField v-model="response" :label="t(words.case)" required>
        <option v-for="{ key, name } in responses" :key :value="key">{{ name }}</option>
      </SelectField>
      <TextField
        v-model="received"
        type="date"
        :label="t(appeals.received)"
        :max="today()"
        required
      />
    </div>
    <TextField v-model="grounds" :label="t(appeals.grounds)" :lines="4" required />
  </UiDialog>
</template>
