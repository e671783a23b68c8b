<script setup lang="ts">
import { computed } from 'vue'
import { goldLines } from '#core/features/grading/guide'
import type { Phrase } from '#core/lib/text/message'
import type { GoldAnswer } from '#core/model/case.schema'
import { t } from '#app/ui/language'
import { goldFields } from '../desk.phrases'

const { gold, field } = defineProps<{ gold: GoldAnswer; field: string }>()

const lines = computed(() => goldLines(gold, field))
const name = computed(() => (goldFields as Record<string, Phrase | undefined>)[field])
</script>

<template>
  <div v-if="lines.length">
    <h3 class="small text-private">{{ name ? t(name) : field }}</h3>
    <ul :class="lines.length === 1 ? 'plain-list' : 'bullets'">
      <li v-for="({ text, detail, anchors }, at) in lines" :key="at" class="prose">
        {{ text }}<span v-if="detail" class="muted">{{ ` ${detail}` }}</span
        ><span v-if="anchors.length" class="muted">{{ ` (${anchors.join(' · ')})` }}</span>
      </li>
    </ul>
  </div>
</template>
