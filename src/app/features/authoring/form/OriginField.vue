<script setup lang="ts">
import { useId } from 'vue'
import { rulePhrases } from '#core/features/authoring/case-fields.phrases'
import { ORIGINS } from '#core/model/case-details.schema'
import { t } from '#app/ui/language'
import UiChoice from '#app/ui/UiChoice.vue'
import { useEditor } from '../editor/use-editor'
import { formPhrases as phrases } from '../form.phrases'
import FieldFrame from './FieldFrame.vue'

const { content, details, opened, readonly, editDetails, patch } = useEditor()
const name = useId()
</script>

<template>
  <FieldFrame v-if="readonly" field="origin">
    <p>
      {{ details.origin ? t(rulePhrases[details.origin]) : '–' }} ·
      {{ t(content.heldOut ? rulePhrases.heldOut : rulePhrases.public) }}
    </p>
  </FieldFrame>
  <template v-else>
    <FieldFrame field="origin">
      <UiChoice
        v-for="origin in ORIGINS"
        :key="origin"
        :model-value="details.origin"
        radio
        :name
        :value="origin"
        :label="t(phrases[origin])"
        @update:model-value="editDetails({ origin })"
      />
    </FieldFrame>
    <UiChoice
      :model-value="content.heldOut"
      :disabled="opened.content.heldOut && !opened.mayRefile"
      :label="t(phrases.heldOut)"
      @update:model-value="patch({ heldOut: $event })"
    />
  </template>
</template>
