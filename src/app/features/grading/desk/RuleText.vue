<script setup lang="ts">
import type { Rule } from '#core/features/grading/guide'
import { t } from '#app/ui/language'
import SeverityBadge from '#app/ui/SeverityBadge.vue'
import { desk } from '../desk.phrases'

defineProps<{ rule: Rule }>()
</script>

<template>
  <span class="rule">
    <span>
      {{ t(rule.description) }}
      <SeverityBadge :severity="rule.severity" />
    </span>
    <span v-if="rule.justification" class="small muted">{{ rule.justification }}</span>
    <span v-if="rule.conditional !== undefined" class="small muted">{{
      t(rule.conditional ? desk.conditionalCounts : desk.onlyOutright)
    }}</span>
    <span v-for="text in rule.triggers" :key="text" class="small muted">{{
      t(desk.triggers, { text })
    }}</span>
    <span v-for="text in rule.doesNotTrigger" :key="text" class="small muted">{{
      t(desk.doesNotTrigger, { text })
    }}</span>
  </span>
</template>

<style scoped>
.rule {
  display: grid;
  overflow-wrap: anywhere;
}
</style>
