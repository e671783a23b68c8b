<script setup lang="ts">
import type { HeldOutFail } from '#core/release/held-out-fails'
import { casePath } from '#app/cases/tasks'
import { t } from '#app/language'
import { preparing } from '#app/locales/releases'
import UiNotice from '#app/ui/UiNotice.vue'

defineProps<{ fails: HeldOutFail[] }>()
</script>

<template>
  <UiNotice tone="fail" :title="t(preparing.heldOutFails, { count: fails.length })">
    <p>{{ t(preparing.heldOutFailsText) }}</p>
    <ul class="plain-list fails">
      <li v-for="{ model, key, id } in fails" :key="`${model} ${key}`">
        {{ model }} · <RouterLink :to="casePath(key)">{{ id }}</RouterLink>
      </li>
    </ul>
  </UiNotice>
</template>

<style scoped>
.fails {
  margin-top: var(--space-1);
}
</style>
