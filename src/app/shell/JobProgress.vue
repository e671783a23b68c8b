<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { shallowRef } from 'vue'
import type { JobStatus } from '#host/contract/jobs'
import { connection, host } from '#app/host/client'
import { t } from '#app/language'
import { common } from '#app/locales/common'
import UiButton from '#app/ui/UiButton.vue'

const jobs = shallowRef<JobStatus[]>([])

useIntervalFn(async () => {
  if (connection.busy) jobs.value = await host.jobs.running().catch(() => [])
  else if (jobs.value.length) jobs.value = []
}, 400)
</script>

<template>
  <div v-for="job in jobs" :key="job.id" class="card job stack tight">
    <div class="row spread">
      {{ t(job.title) }}
      <UiButton v-if="job.cancellable" small @click="host.jobs.cancel(job.id)">{{
        t(common.cancel)
      }}</UiButton>
    </div>
    <progress
      :aria-label="t(job.title)"
      v-bind="job.total ? { value: job.done, max: job.total } : {}"
    />
  </div>
</template>

<style scoped>
.job {
  box-shadow: var(--shadow);
}
</style>
