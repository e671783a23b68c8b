<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fitsCaseType, genericSeverity, isInForce } from '#core/features/authoring/rules'
import type { GenericSetting } from '#core/model/case-details.schema'
import type { GenericFail } from '#core/model/pack.schema'
import { t } from '#app/ui/language'
import UiButton from '#app/ui/UiButton.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import RuleScopeFields from './RuleScopeFields.vue'
import SeverityBadge from './SeverityBadge.vue'

const { rule } = defineProps<{ rule: GenericFail }>()

const { content, details, goldLocked, editDetails } = useEditor()
const setting = computed(() => details.value.genericFails?.[rule.id] ?? {})
const applies = computed(() => isInForce(rule, content.value))
const fits = computed(() => fitsCaseType(rule, content.value))
const severity = computed(() => genericSeverity(rule, setting.value))
const { on, ...adjusted } = setting.value
const open = ref(Object.keys(adjusted).length > 0)

function set(changed: GenericSetting) {
  const genericFails = {
    ...details.value.genericFails,
    [rule.id]: { ...setting.value, ...changed },
  }
  editDetails({ genericFails })
}
</script>

<template>
  <li class="small">
    <div class="line">
      <label class="choice" :class="{ muted: !applies }">
        <input
          type="checkbox"
          :checked="applies"
          :disabled="goldLocked || !rule.optional || !fits"
          @change="set({ on: !applies })"
        />
        {{ rule.id }}. {{ t(rule.description) }}
      </label>
      <template v-if="applies">
        <SeverityBadge :severity />
        <UiButton
          v-if="!goldLocked"
          small
          variant="quiet"
          :icon="SlidersHorizontal"
          :label="t(phrases.adjust, { id: rule.id })"
          :aria-expanded="open"
          @click="open = !open"
        />
      </template>
    </div>
    <div v-if="open && applies" class="adjustments">
      <label v-if="rule.severity !== 'critical'" class="choice">
        <input
          type="checkbox"
          :checked="severity === 'critical'"
          :disabled="goldLocked"
          @change="set({ severity: severity === 'critical' ? undefined : 'critical' })"
        />
        {{ t(phrases.raise) }}
      </label>
      <RuleScopeFields :scope="setting" @edit="set" />
    </div>
  </li>
</template>

<style scoped>
.line {
  display: flex;
  align-items: start;
  gap: var(--space-1);
}
.line label {
  flex: 1;
}
.adjustments {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  margin: var(--space-1) 0 0 7px;
  padding-left: var(--space-3);
  border-left: 2px solid var(--private-line);
}
</style>
