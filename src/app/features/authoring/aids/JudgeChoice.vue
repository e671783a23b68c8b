<script setup lang="ts">
import { watchEffect } from 'vue'
import { host } from '#app/data/host/client'
import { useLatest } from '#app/data/host/use-answer'
import { judgeAids } from '#app/features/judges/judges.phrases'
import { serverName } from '#app/features/judges/server-name'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import SelectField from '#app/ui/SelectField.vue'
import UiNotice from '#app/ui/UiNotice.vue'

const chosen = defineModel<string>({ required: true })

const available = useLatest(() => host.judges.availableJudges())
watchEffect(() => {
  const ids = available.value?.map(({ id }) => id) ?? []
  if (!ids.includes(chosen.value)) chosen.value = ids[0] ?? ''
})
</script>

<template>
  <SelectField v-if="available.value?.length" v-model="chosen" :label="t(judgeAids.judge)">
    <option v-for="{ id, model, origin } in available.value" :key="id" :value="id">
      {{ id }} · {{ model }} · {{ serverName(origin) }}
    </option>
  </SelectField>
  <UiNotice v-else-if="available.value" tone="conditional">{{ t(judgeAids.noJudge) }}</UiNotice>
  <ErrorNotice :error="available.error" />
</template>
