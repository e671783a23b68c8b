<script setup lang="ts">
import { computed } from 'vue'
import { maxTotal } from '#core/model/pack'
import type { RubricPack } from '#core/model/pack.schema'
import { t } from '#app/ui/language'
import SeverityBadge from '#app/ui/SeverityBadge.vue'
import { terms } from '#app/ui/terms.phrases'
import UiBadge from '#app/ui/UiBadge.vue'
import UiHeading from '#app/ui/UiHeading.vue'
import UiTerm from '#app/ui/UiTerm.vue'
import VerdictBadge from '#app/ui/VerdictBadge.vue'
import { reading, rubric, rubricTerms } from './packs.phrases'

const { pack } = defineProps<{ pack: RubricPack }>()

const limits = computed(() => ({ ...pack.thresholds, max: maxTotal(pack) }))
const isWeighted = computed(() => pack.criteria.some(({ weight }) => weight !== 1))
</script>

<template>
  <div class="stack">
    <section class="card stack tight">
      <h2>{{ t(pack.name) }}</h2>
      <dl class="definitions">
        <template v-for="verdict in ['Pass', 'Conditional', 'Fail'] as const" :key="verdict">
          <dt><VerdictBadge :verdict /></dt>
          <dd>{{ t(reading[verdict], limits) }}</dd>
        </template>
      </dl>
      <p class="muted">{{ t(reading[pack.recoverable_fail]) }} {{ t(reading.bounds) }}</p>
      <p class="muted">
        {{ t(reading.alpha, { share: pack.alpha }) }} <UiTerm :term="rubricTerms.quality" />
      </p>
    </section>
    <section class="card stack">
      <h2>{{ t(rubric.criteria) }}</h2>
      <div class="columns" style="--column: 320px">
        <div v-for="{ key, name, weight, levels } in pack.criteria" :key class="stack tight">
          <div class="row">
            <h3>{{ t(name) }}</h3>
            <UiBadge v-if="isWeighted">{{ t(reading.weight, { weight }) }}</UiBadge>
          </div>
          <dl class="definitions">
            <template v-for="{ score, anchor } in levels" :key="score">
              <dt class="numeric">
                <UiBadge>{{ score }}</UiBadge>
              </dt>
              <dd>{{ t(anchor) }}</dd>
            </template>
          </dl>
        </div>
      </div>
    </section>
    <section v-if="pack.generic_fails.length" class="card stack tight">
      <UiHeading :title="t(rubric.generic_fails)" :term="terms.automaticFail" />
      <dl class="definitions">
        <template v-for="{ id, description, severity, optional } in pack.generic_fails" :key="id">
          <dt class="numeric">
            <UiBadge>{{ id }}</UiBadge>
          </dt>
          <dd>
            {{ t(description) }}
            <SeverityBadge v-if="severity === 'critical'" :severity />
            <p v-if="optional" class="small muted">{{ t(rubric.optional) }}</p>
          </dd>
        </template>
      </dl>
    </section>
    <section class="card stack tight">
      <h2>{{ t(rubric.families) }}</h2>
      <dl class="definitions">
        <template v-for="{ key, name } in pack.families" :key>
          <dt>{{ key }}</dt>
          <dd>{{ t(name) }}</dd>
        </template>
      </dl>
    </section>
    <section class="card stack tight">
      <h2>{{ t(rubric.case_types) }}</h2>
      <dl class="definitions">
        <template v-for="{ key, name, guidance } in pack.case_types" :key>
          <dt>{{ t(name) }}</dt>
          <dd>{{ t(guidance) }}</dd>
        </template>
      </dl>
    </section>
  </div>
</template>
