<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import type { Problem } from '#core/lib/text/problem'
import { common } from './common.phrases'
import { t } from './language'
import UiPager from './UiPager.vue'

const { problems } = defineProps<{ problems: Problem[] }>()
const sorted = computed(() => problems.toSorted((a, b) => a.severity.localeCompare(b.severity)))
</script>

<template>
  <div class="stack tight">
    <UiPager v-slot="{ shown }" :items="sorted" :size="50"
      ><ul class="plain-list stack tight">
        <li v-for="({ severity, file, place, message }, at) in shown" :key="at" class="with-icon">
          <CircleAlert v-if="severity === 'error'" class="text-fail" />
          <TriangleAlert v-else class="text-conditional" />
          <div>
            <span class="visually-hidden">{{ t(common[severity]) }}: </span>
            <div v-if="file || place" class="small muted">
              {{ file }}<template v-if="file && place"> · </template
              ><b>{{ typeof place === 'object' ? t(place) : place }}</b>
            </div>
            {{ t(message) }}
          </div>
        </li>
      </ul></UiPager
    >
  </div>
</template>
