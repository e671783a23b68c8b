<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import type { Guide } from '#core/features/grading/guide'
import { maxTotal } from '#core/model/pack'
import { useIndex } from '#app/data/index/store'
import { t } from '#app/ui/language'
import { desk, goldFields } from '../desk.phrases'
import { grading } from '../grading.phrases'
import GoldPart from './GoldPart.vue'
import MarkdownText from './MarkdownText.vue'
import RuleText from './RuleText.vue'

const { guide } = defineProps<{ guide: Guide }>()

const index = useIndex()
const type = computed(() => index.pack.case_types.find(({ key }) => key === guide.gold.case_type))
</script>

<template>
  <div class="stack">
    <div>
      <h2 class="row text-private">
        <Lock />{{ t(grading.gold) }}<template v-if="type"> · {{ t(type.name) }}</template>
      </h2>
      <p v-if="type">{{ t(type.guidance) }}</p>
      <p v-if="guide.bounds.floor > 0" class="muted small">
        {{ t(desk.floor, { floor: guide.bounds.floor }) }}
      </p>
      <p v-if="guide.bounds.ceiling < maxTotal(index.pack)" class="muted small">
        {{ t(desk.ceiling, { ceiling: guide.bounds.ceiling }) }}
      </p>
    </div>
    <GoldPart v-for="field in Object.keys(goldFields)" :key="field" :gold="guide.gold" :field />
    <div v-if="guide.wayRequired">
      <h3 class="small text-private">{{ t(desk.ways) }}</h3>
      <p v-for="way in guide.ways" :key="way.id" class="prose">
        <strong>{{ way.name }}</strong> {{ way.description }}
      </p>
    </div>
    <div class="stack tight">
      <h3 class="small text-private">{{ t(desk.fails) }}</h3>
      <RuleText v-for="rule in guide.rules" :key="rule.id" :rule />
    </div>
    <div v-if="guide.prose" class="stack tight">
      <h3 class="small text-private">{{ t(desk.authorsNotes) }}</h3>
      <MarkdownText :text="guide.prose" />
    </div>
  </div>
</template>
