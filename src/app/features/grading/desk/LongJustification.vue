<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import { useForm } from './marking'

// Few scorings have one, so it stays out of the way of the keys until it is asked for.
const { part } = defineProps<{ part: string; name: string }>()

const { marking, gradingItem } = useForm()
const given = computed(() => marking.marks.criteria[part])
const isAsked = ref(false)
const box = useTemplateRef('box')
const isStale = computed(() => {
  const before = gradingItem.submitted?.criteria[part]
  return !!before?.long && before.long === given.value?.long && before.score !== given.value.score
})

async function ask() {
  isAsked.value = true
  await nextTick()
  box.value?.focus()
}
</script>

<template>
  <textarea
    v-if="isAsked || given?.long"
    ref="box"
    rows="3"
    :value="given?.long"
    :readonly="!marking.isOpen(part)"
    :placeholder="t(desk.longHint)"
    :aria-label="t(desk.longOf, { name })"
    :aria-invalid="marking.lackOf(part) === 'length' || undefined"
    @focus="isAsked = true"
    @input="marking.setCriterion(part, { long: ($event.target as HTMLTextAreaElement).value })"
    @keydown.esc="marking.move(0)"
  />
  <div v-else-if="marking.isOpen(part) && given?.justification">
    <button
      type="button"
      class="text-button small muted"
      :aria-label="t(desk.addLongTo, { name })"
      @click="ask"
    >
      {{ t(desk.addLong) }}
    </button>
  </div>
  <p v-if="isStale" class="small text-conditional">{{ t(desk.longIsStale) }}</p>
</template>
