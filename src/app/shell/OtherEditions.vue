<script setup lang="ts">
import { computed } from 'vue'
import { sumOf } from '#core/lib/collections'
import type { IndexRow } from '#core/views/index-rows'
import { useIndex } from '#app/data/index/store'
import { useWorkspace } from '#app/data/workspace'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiNotice from '#app/ui/UiNotice.vue'
import { editionPhrases as phrases } from './edition.phrases'
import { screensFor } from './screens'

// Counts follow the chosen edition, so work in another would else wait unseen.
const [index, workspace] = [useIndex(), useWorkspace()]

const waiting = computed(() => {
  const { member } = workspace
  const countIn = (rows: IndexRow[]) =>
    sumOf(
      screensFor(member).flatMap((screen) => (member && screen.tasks?.(rows, member)) ?? []),
      ({ count }) => count,
    )
  return index.editions.flatMap(({ version }) => {
    if (version === index.version) return []
    // Packets and the like wait whatever the edition.
    const count =
      countIn(index.allRows.filter(({ sheet }) => sheet.version === version)) - countIn([])
    return count > 0 ? { version, count } : []
  })
})
</script>

<template>
  <UiNotice v-for="{ version, count } in waiting" :key="version" tone="accent">
    {{ t(phrases.waiting, { version, count }) }}
    <template #actions>
      <UiButton small @click="index.choose(version)">{{ t(phrases.goTo, { version }) }}</UiButton>
    </template>
  </UiNotice>
</template>
