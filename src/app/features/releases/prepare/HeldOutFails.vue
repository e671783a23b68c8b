<script setup lang="ts">
import type { HeldOutFail } from '#core/features/releases/held-out-fails'
import { casePath } from '#app/shell/links'
import { t } from '#app/ui/language'
import UiNotice from '#app/ui/UiNotice.vue'
import { preparing } from '../releases.phrases'

defineProps<{ fails: HeldOutFail[] }>()
</script>

<template>
  <UiNotice tone="fail" :title="t(preparing.heldOutFails, { count: fails.length })">
    <p>{{ t(preparing.heldOutFailsText) }}</p>
    <ul class="plain-list">
      <li v-for="{ model, key, id } in fails" :key="`${model} ${key}`">
        {{ model }} · <RouterLink :to="casePath(key)">{{ id }}</RouterLink>
      </li>
    </ul>
  </UiNotice>
</template>
