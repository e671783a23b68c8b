<script setup lang="ts">
import { watchEffect } from 'vue'
import { host } from '#app/host/client'
import { useLatest } from '#app/host/use-answer'
import { t } from '#app/language'
import { judgeAids } from '#app/locales/judges'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import UiField from '#app/ui/UiField.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { serverName } from '../server-name'

const chosen = defineModel<string>({ required: true })

const available = useLatest(() => host.judges.availableJudges())
watchEffect(() => {
  const ids = available.value?.map(({ id }) => id) ?? []
  if (!ids.includes(chosen.value)) chosen.value = ids[0] ?? ''
})
</script>

<template>
  <UiField v-if="available.value?.length" v-slot="control" :label="t(judgeAids.judge)">
    <select v-model="chosen" v-bind="control">
      <option v-for="{ id, model, origin } in available.value" :key="id" :value="id">
        {{ id }} · {{ model }} · {{ serverName(origin) }}
      </option>
    </select>
  </UiField>
  <UiNotice v-else-if="available.value" tone="conditional">{{ t(judgeAids.noJudge) }}</UiNotice>
  <ErrorNotice :error="available.error" />
</template>
