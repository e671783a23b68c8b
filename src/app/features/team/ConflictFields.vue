<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { useIndex } from '#app/data/index/store'
import { useTeam } from '#app/data/team'
import { common } from '#app/ui/common.phrases'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import { team } from './team.phrases'

const makers = defineModel<string[]>('makers', { required: true })
const cases = defineModel<string[]>('cases', { required: true })

const allMakers = [...new Set([...(useTeam().value?.makers ?? []), ...makers.value])]
const allCases = useIndex().allRows.map(({ sheet: { key, id, version } }) => ({
  key,
  name: `${id} ${version}`,
}))
const chosen = computed(() => allCases.filter(({ key }) => cases.value.includes(key)))
const others = computed(() => allCases.filter(({ key }) => !cases.value.includes(key)))

// The arrow keys change a closed list at every step, so a case is added only on leaving it.
function addCase({ target }: Event) {
  const select = target as HTMLSelectElement
  if (select.value) cases.value = [...cases.value, select.value]
  select.value = ''
}
</script>

<template>
  <fieldset v-if="allMakers.length || allCases.length" class="stack tight">
    <legend>{{ t(team.conflicts) }}</legend>
    <p class="small muted">{{ t(team.conflictsHint) }}</p>
    <div class="row ticks">
      <UiChoice
        v-for="maker in allMakers"
        :key="maker"
        v-model="makers"
        :value="maker"
        :label="maker"
      />
    </div>
    <div class="row">
      <select :aria-label="t(team.addCase)" @blur="addCase" @keydown.enter.prevent="addCase">
        <option value="">{{ t(team.addCase) }}</option>
        <option v-for="{ key, name } in others" :key :value="key">{{ name }}</option>
      </select>
      <UiButton
        v-for="{ key, name } in chosen"
        :key
        small
        :icon="X"
        :label="`${t(common.remove)} ${name}`"
        @click="cases = cases.filter((other) => other !== key)"
        >{{ name }}</UiButton
      >
    </div>
  </fieldset>
</template>

<style scoped>
select {
  width: auto;
}
</style>
