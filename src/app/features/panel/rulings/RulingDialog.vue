<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { Group } from '#core/features/panel/disagreements'
import { host } from '#app/data/host/client'
import { ONCE, useLatest } from '#app/data/host/use-answer'
import { useIndex } from '#app/data/index/store'
import { common } from '#app/ui/common.phrases'
import ErrorNotice from '#app/ui/ErrorNotice.vue'
import { t } from '#app/ui/language'
import { notify } from '#app/ui/toasts'
import UiButton from '#app/ui/UiButton.vue'
import UiDialog from '#app/ui/UiDialog.vue'
import { panel } from '../panel.phrases'
import RulingDesk from './RulingDesk.vue'
import { rulings } from './rulings.phrases'

const { groups, most } = defineProps<{ groups: Group[]; most?: number }>()
const emit = defineEmits<{ close: [] }>()

const { version } = useIndex()
const ids = groups.map(({ id }) => id)
const all = useLatest(() => host.panel.toRule(version, ids, most), ONCE)
const at = shallowRef(0)
const disputed = computed(() => all.value?.[at.value])

watch([() => all.value, at], () => {
  if (!all.value || disputed.value) return
  notify(rulings.finished)
  emit('close')
})
</script>

<template>
  <UiDialog
    v-if="disputed || all.error"
    :title="
      all.value
        ? t(rulings.title, { number: at + 1, total: all.value.length })
        : t(panel.disagreements)
    "
    :width="1240"
    @close="emit('close')"
  >
    <ErrorNotice :error="all.error" />
    <RulingDesk v-if="disputed" :key="at" :disputed @done="at++" />
    <template #actions>
      <UiButton v-if="disputed" @click="at++">{{ t(panel.skip) }}</UiButton>
      <UiButton @click="emit('close')">{{ t(common.stop) }}</UiButton>
    </template>
  </UiDialog>
</template>
