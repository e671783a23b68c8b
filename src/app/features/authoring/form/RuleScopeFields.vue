<script setup lang="ts">
import type { RuleScope } from '#core/model/case-details.schema'
import { t } from '#app/ui/language'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import TextList from './TextList.vue'
import YesNo from './YesNo.vue'

defineProps<{ scope: RuleScope }>()
const emit = defineEmits<{ edit: [changed: RuleScope] }>()

const { goldLocked } = useEditor()
</script>

<template>
  <YesNo
    :question="t(phrases.conditional)"
    :answer="scope.conditional"
    @answer="emit('edit', { conditional: $event })"
  />
  <span v-if="scope.triggers?.length" class="small muted">{{ t(phrases.triggering) }}</span>
  <TextList
    v-if="scope.triggers?.length || !goldLocked"
    class="small"
    :texts="scope.triggers"
    :name="t(phrases.triggering)"
    @edit="emit('edit', { triggers: $event })"
  />
  <span v-if="scope.doesNotTrigger?.length" class="small muted">{{ t(phrases.harmless) }}</span>
  <TextList
    v-if="scope.doesNotTrigger?.length || !goldLocked"
    class="small"
    :texts="scope.doesNotTrigger"
    :name="t(phrases.harmless)"
    @edit="emit('edit', { doesNotTrigger: $event })"
  />
</template>
