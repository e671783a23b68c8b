<script setup lang="ts">
import type { RulingItem } from '#core/features/panel/ruling'
import { t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { rulings } from './rulings.phrases'

defineProps<{ revealed: NonNullable<RulingItem['revealed']>; nameOf: (score: number) => string }>()
</script>

<template>
  <dl class="definitions">
    <dt>{{ t(rulings.you) }}</dt>
    <dd>
      <UiBadge tone="accent">{{ nameOf(revealed.own.score) }}</UiBadge>
      {{ revealed.own.justification }}
    </dd>
    <template
      v-for="{ rater, byJudge, score, justification, quotes } in revealed.sides"
      :key="rater"
    >
      <dt>{{ t(byJudge ? rulings.byJudge : rulings.byHuman, { rater }) }}</dt>
      <dd>
        <UiBadge :tone="score === revealed.own.score ? 'accent' : 'neutral'">{{
          nameOf(score)
        }}</UiBadge>
        {{ justification }}
        <q v-for="quote in quotes" :key="quote" class="small muted">{{ quote }}</q>
      </dd>
    </template>
  </dl>
</template>

<style scoped>
q {
  display: block;
}
</style>
