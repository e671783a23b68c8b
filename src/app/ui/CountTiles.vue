<script setup lang="ts">
import { common } from './common.phrases'
import { number, t } from './language'

defineProps<{ tiles: { name: string; count: number; whole?: number }[] }>()
</script>

<template>
  <dl class="columns even">
    <div v-for="{ name, count, whole } in tiles" :key="name" class="card filling">
      <dt class="muted">{{ name }}</dt>
      <dd class="numeric">
        <b>{{ number(count) }}</b>
        <span v-if="whole" class="muted">{{ t(common.outOf, { whole }) }}</span>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  gap: var(--space-3);
  --column: 130px;
}
.card {
  justify-content: space-between;
  padding-block: var(--space-3);
}
b {
  margin-right: 6px;
  font-size: var(--size-title);
}
</style>
