<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import { fitsCaseType, genericSeverity, isInForce } from '#core/features/authoring/rules'
import type { GenericSetting } from '#core/model/case-details.schema'
import type { GenericFail } from '#core/model/pack.schema'
import IconButton from '#app/ui/IconButton.vue'
import { t } from '#app/ui/language'
import SeverityBadge from '#app/ui/SeverityBadge.vue'
import UiChoice from '#app/ui/UiChoice.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import RuleScopeFields from './RuleScopeFields.vue'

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
    <div class="row unbroken top">
      <label class="choice grow" :class="{ muted: !applies }">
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
        <IconButton
          v-if="!goldLocked"
          :icon="SlidersHorizontal"
          :label="t(phrases.adjust, { id: rule.id })"
          :aria-expanded="open"
          @click="open = !open"
        />
      </template>
    </div>
    <div v-if="open && applies" class="stack snug adjustments">
      <UiChoice
        v-if="rule.severity !== 'critical'"
        :model-value="severity === 'critical'"
        :disabled="goldLocked"
        :label="t(phrases.raise)"
        @update:model-value="set({ severity: $event ? 'critical' : undefined })"
      />
      <RuleScopeFields :scope="setting" @edit="set" />
    </div>
  </li>
</template>

<style scoped>
.adjustments {
  margin: var(--space-1) 0 0 7px;
  padding-left: var(--space-3);
  border-left: 2px solid var(--private-line);
}
</style>
