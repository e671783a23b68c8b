<script setup lang="ts">
import { computed } from 'vue'
import { t } from '#app/ui/language'
import { desk } from '../desk.phrases'
import { useForm } from './marking'

const { pack, gradingItem } = useForm()

const type = pack.case_types.find(({ key }) => key === gradingItem.guide.gold.case_type)
const standing = computed(() => {
  const { task, closed, reference, submitted, hadAccess, sides, disputed, open } = gradingItem
  if (task === 'calibrate')
    return reference ? desk.compare : closed ? desk.calibrated : desk.calibrating
  if (closed) return reference ? desk.compareRuling : desk.settled
  if (open?.length !== disputed?.length) return desk.arbitratingNewGold
  if (!submitted && sides?.some(({ isRuling }) => isRuling)) return desk.arbitratingAgain
  if (task === 'arbitrate') return desk.arbitrating
  if (gradingItem.goldChanges && !hadAccess) return undefined
  if (submitted) return hadAccess ? desk.amendingExposed : desk.amending
  return hadAccess ? desk.hadAccess : undefined
})
</script>

<template>
  <div class="notices small">
    <p v-if="type">
      <strong class="text-private">{{ t(type.name) }}.</strong> {{ t(type.guidance) }}
      {{ t(desk.inDoubt) }}
    </p>
    <p v-if="standing" class="muted">{{ t(standing) }}</p>
  </div>
</template>

<style scoped>
.notices {
  padding: 6px var(--space-4) 6px 19px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
p {
  max-width: none;
}
</style>
