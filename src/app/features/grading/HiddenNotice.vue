<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { sumOf } from '#core/lib/collections'
import { host } from '#app/data/host/client'
import { useIndex } from '#app/data/index/store'
import { usePackets } from '#app/features/packets/store'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { hiddenCount } from './hidden'
import { gradingTasks as phrases, looking } from './tasks.phrases'

/** With `subject`, looking uncovers that model alone. `takesOut` is for a screen that writes them to a file. */
const { subject } = defineProps<{ subject?: string; takesOut?: boolean }>()

const index = useIndex()
const count = computed(hiddenCount)
const withheld = computed(() => sumOf(index.rows, ({ grading }) => grading.withheld))
const asking = shallowRef(false)
const look = () => host.grading.look({ version: index.version, subject })
</script>

<template>
  <UiNotice v-if="count && !takesOut" tone="conditional">
    {{ t(phrases.hidden, { count }) }}
    <template #actions
      ><UiButton small to="/grading">{{ t(common.goGrade) }}</UiButton></template
    >
  </UiNotice>
  <UiNotice v-if="withheld" tone="private">
    {{ t(looking.withheld, { count: withheld }) }} {{ takesOut ? t(looking.takingOut) : '' }}
    <template v-if="!takesOut" #actions
      ><UiButton small @click="asking = true">{{ t(looking.open) }}</UiButton></template
    >
  </UiNotice>
  <UiDialog
    v-if="asking"
    :title="t(subject ? looking.titleOf : looking.title, { subject: subject ?? '' })"
    :confirm="t(looking.confirm)"
    :work="look"
    @close="asking = false"
  >
    <p>{{ t(looking.text) }}</p>
    <p v-if="usePackets().overview?.side === 'member'" class="muted">{{ t(looking.remote) }}</p>
  </UiDialog>
</template>
