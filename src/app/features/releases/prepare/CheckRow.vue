<script setup lang="ts">
import { CircleAlert, CircleCheck, CircleMinus } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { Check } from '#core/features/releases/checklist'
import { checkPhrases } from '#core/features/releases/releases.phrases'
import type { CheckItem } from '#core/model/release.schema'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { checkTitles, preparing } from '../releases.phrases'

const FEW = 5
const LOOKS = {
  done: { icon: CircleCheck, colour: 'text-pass' },
  open: { icon: CircleAlert, colour: 'text-conditional' },
  waived: { icon: CircleMinus, colour: 'muted' },
}

/** Where an item is settled, if not in its cases. */
const PLACES: Partial<Record<CheckItem, string>> = {
  doubleScored: '/team/assign',
  disagreements: '/grading/disagreements',
  flags: '/grading/flags',
  judgeReport: '/panel',
  panelValidated: '/panel',
}

const { check } = defineProps<{ check: Check }>()
const reason = defineModel<string>()

const showsAll = ref(false)
const input = useTemplateRef('input')
const state = computed(() =>
  check.count === 0 ? 'done' : reason.value?.trim() ? 'waived' : 'open',
)
const fix = computed(() => PLACES[check.item] ?? (check.cases[0] && casePath(check.cases[0].key)))

async function toggle() {
  reason.value = reason.value === undefined ? '' : undefined
  await nextTick()
  input.value?.focus()
}
</script>

<template>
  <li class="with-icon" :aria-label="t(checkTitles[check.item])">
    <component
      :is="LOOKS[state].icon"
      :class="LOOKS[state].colour"
      role="img"
      :aria-label="t(preparing[state])"
    />
    <div class="grow">
      <b>{{ t(checkTitles[check.item]) }}</b>
      <template v-if="check.count">
        <p class="muted">{{ t(checkPhrases[check.item], { count: check.count }) }}</p>
        <p v-if="check.cases.length" class="row small">
          <RouterLink
            v-for="{ key, id } in check.cases.slice(0, showsAll ? undefined : FEW)"
            :key
            :to="casePath(key)"
            >{{ id }}</RouterLink
          >
          <UiButton
            v-if="!showsAll && check.cases.length > FEW"
            small
            variant="quiet"
            @click="showsAll = true"
            >{{ t(preparing.more, { count: check.cases.length - FEW }) }}</UiButton
          >
        </p>
        <label v-if="reason !== undefined" class="reason">
          <span class="small muted">{{ t(preparing.reason) }}</span>
          <input ref="input" v-model="reason" />
        </label>
      </template>
    </div>
    <div v-if="check.count" class="row top">
      <UiButton v-if="fix" small :to="fix">{{ t(preparing.fix) }}</UiButton>
      <UiButton small variant="quiet" @click="toggle">{{
        t(reason === undefined ? preparing.waive : preparing.unwaive)
      }}</UiButton>
    </div>
  </li>
</template>

<style scoped>
li {
  padding: var(--space-2) 0;
  border-top: 1px solid var(--line);
}
b {
  font-weight: 500;
}
.reason {
  display: block;
  margin-top: var(--space-1);
}
p.row {
  row-gap: 0;
}
</style>
