<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Group } from '#core/features/panel/disagreements'
import { useIndex } from '#app/data/index/store'
import { common } from '#app/ui/common.phrases'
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
const all = groups
  .flatMap(({ part, mine }) => mine.map((key) => ({ version, key, part })))
  .slice(0, most)
const at = shallowRef(0)
const disputed = computed(() => all[at.value])

function next() {
  if (++at.value < all.length) return
  notify(rulings.finished)
  emit('close')
}
</script>

<template>
  <UiDialog
    v-if="disputed"
    :title="t(rulings.title, { number: at + 1, total: all.length })"
    :width="1240"
    @close="emit('close')"
  >
    <RulingDesk :key="at" :disputed @done="next" />
    <template #actions>
      <UiButton @click="next">{{ t(panel.skip) }}</UiButton>
      <UiButton @click="emit('close')">{{ t(common.stop) }}</UiButton>
    </template>
  </UiDialog>
</template>
