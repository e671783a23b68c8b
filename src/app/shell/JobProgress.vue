<script setup lang="ts">
import { useIntervalFn } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import type { JobStatus } from '#host/contract/jobs'
import { connection, host } from '#app/data/host/client'
import { common } from '#app/ui/common.phrases'
import { jobPlaces } from '#app/ui/dialogs'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'

const jobs = shallowRef<JobStatus[]>([])
const inDialog = computed(() => [...jobPlaces].at(-1))

useIntervalFn(async () => {
  if (connection.busy) jobs.value = await host.jobs.running().catch(() => [])
  else if (jobs.value.length) jobs.value = []
}, 400)
</script>

<template>
  <Teleport v-if="jobs.length" :key="jobPlaces.size" :to="inDialog" :disabled="!inDialog">
    <div
      v-for="job in jobs"
      :key="job.id"
      class="card stack tight"
      :class="{ floating: !inDialog }"
    >
      <div class="row spread">
        {{ t(job.title) }}
        <!-- A dialog has a “Cancel” of its own. -->
        <UiButton v-if="job.cancellable" small @click="host.jobs.cancel(job.id)">{{
          t(inDialog ? common.stop : common.cancel)
        }}</UiButton>
      </div>
      <progress
        :aria-label="t(job.title)"
        v-bind="job.total ? { value: job.done, max: job.total } : {}"
      />
    </div>
  </Teleport>
</template>
