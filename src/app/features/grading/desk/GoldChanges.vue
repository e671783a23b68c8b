<script setup lang="ts">
import { computed } from 'vue'
import { fieldLabel } from '#core/features/authoring/fields'
import { language, t } from '#app/ui/language'
import UiBadge from '#app/ui/UiBadge.vue'
import { desk } from '../desk.phrases'
import { useForm } from './marking'

const { pack, gradingItem } = useForm()

const changes = computed(() => gradingItem.goldChanges?.[language.value] ?? [])
</script>

<template>
  <section class="changes small" tabindex="0" :aria-label="t(desk.goldChanged)">
    <p>
      <strong class="text-private">{{ t(desk.goldChanged) }}.</strong>
      {{ changes.length ? '' : t(desk.changesUnknown) }}
      {{ gradingItem.submitted ? t(desk.recheck) : '' }}
    </p>
    <div v-for="{ field, removed, added } in changes" :key="field">
      <strong>{{ t(fieldLabel(pack, field)) }}</strong>
      <p v-for="text in removed" :key="text" class="entry">
        <UiBadge>{{ t(desk.before) }}</UiBadge><del class="prose muted">{{ text }}</del>
      </p>
      <p v-for="text in added" :key="text" class="entry">
        <UiBadge tone="accent">{{ t(desk.now) }}</UiBadge><ins class="prose">{{ text }}</ins>
      </p>
    </div>
  </section>
</template>

<style scoped>
.changes {
  display: grid;
  flex: none;
  gap: var(--space-1);
  overflow: auto;
  max-height: 30vh;
  padding: 6px var(--space-4) var(--space-2) 19px;
  border-bottom: 1px solid var(--private-line);
  background: var(--private-tint);
  outline-offset: -2px;
}
p {
  max-width: none;
}
.entry {
  display: grid;
  grid-template-columns: 64px minmax(0, 1fr);
  place-items: start;
  margin-top: 2px;
}
ins {
  text-decoration: none;
}
@media (width < 900px) {
  .changes {
    max-height: none;
  }
}
</style>
